// A mind never touches a random generator: it puts its questions to dice. These dice answer by rolling. The ones
// behind AIController::forecast give every answer in turn, which makes the same mind yield its exact odds.
#pragma once

#include <array>
#include <limits>
#include <span>

#include "glimmerdeep/battle/profile.hpp"
#include "glimmerdeep/battle/thought.hpp"
#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {

/// A usable skill in an oddment table. It has no default values, so that an array of them is free to make.
struct Choice {
    const Ploy* ploy;
    Seats targets;
    double weight;
    double weight_before;  ///< The sum over the earlier choices.
};

/// An oddment table: each choice comes up with the chance weight / total.
class Choices {
public:
    /// For every ploy of one battler. It lies outside, so that the rest can stay in registers.
    using Room = std::array<Choice, Places::capacity>;

    explicit Choices(Room& room) : first_(room.data()), end_(first_) {}

    void add(const Ploy& ploy, Seats targets, double weight) {
        *end_++ = {&ploy, targets, weight, total_};
        total_ += weight;
    }
    bool empty() const { return end_ == first_; }
    std::span<const Choice> all() const { return {first_, end_}; }
    double total() const { return total_; }

private:
    Choice* first_;
    Choice* end_;
    double total_ = 0;
};

class RolledDice {
public:
    explicit RolledDice(Random& random) : random_(random) {}

    bool chance(double probability) {
        if (probability < 1) return probability > 0 && random_.chance(probability);
        random_.next();  // a certainty spends a roll like any other chance, but need not wait to see it
        return true;
    }
    Seat any_of(Seats seats) { return seats.rest() ? seats[random_.below(seats.size())] : seats.first(); }
    /// The total must be above 0.
    const Choice& pick(const Choices& choices) {
        std::span<const Choice> all = choices.all();
        if (all.size() == 1) return all[0];
        const double roll = random_.fraction() * choices.total();
        std::size_t passed = 0;  // counted to the end, as no processor can predict where a roll stops
        for (const Choice& choice : all.subspan(1)) passed += roll >= choice.weight_before;
        return all[passed];
    }
    void note(const Thought& /*thought*/) {}

    /// The highest score wins, after noise is added to each.
    class Contest {
    public:
        Contest(RolledDice& dice, double noise) : random_(dice.random_), noise_(noise) {}

        void enter(Command command, double score) {
            const double noisy = score + noise_ * random_.fraction();
            places_[noisy > best_] = command;  // no branch, as no processor can predict a roll
            best_ = std::max(best_, noisy);
        }
        /// Has no skill if nothing entered.
        Command winner() const { return places_[1]; }

    private:
        Random& random_;
        double noise_;
        double best_ = std::numeric_limits<double>::lowest();
        std::array<Command, 2> places_;  ///< The last loser, and the leader.
    };

private:
    Random& random_;
};

}  // namespace glimmerdeep
