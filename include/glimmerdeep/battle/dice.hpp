// A mind never touches a random generator: it puts its questions to dice. These dice answer by rolling. The ones
// behind AIController::forecast give every answer in turn, which makes the same mind yield its exact odds.
#pragma once

#include <limits>
#include <span>

#include "glimmerdeep/battle/thought.hpp"
#include "glimmerdeep/core/oddment.hpp"

namespace glimmerdeep {

/// A usable skill in an oddment table. It has no default values, so that an array of them is free to make.
struct Choice {
    const SkillId* skill;
    Seats targets;
    double weight;
};

class RolledDice {
public:
    explicit RolledDice(Random& random) : random_(random) {}

    bool chance(double probability) { return probability > 0 && random_.chance(probability); }
    Seat any_of(Seats seats) { return seats.rest() ? seats[random_.below(seats.size())] : seats.first(); }
    const Choice& pick(std::span<const Choice> choices) {
        return choices.size() == 1 ? choices[0] : *pick_oddment(choices, &Choice::weight, random_);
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
