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
            if (score + noise_ <= best_) return;
            const double noisy = score + noise_ * random_.fraction();
            leader_ = noisy > best_ ? command : leader_;
            best_ = std::max(best_, noisy);
        }
        /// Has no skill if nothing entered.
        Command winner() const { return leader_; }

    private:
        Random& random_;
        double noise_;
        double best_ = std::numeric_limits<double>::lowest();
        Command leader_;
    };

private:
    Random& random_;
};

}  // namespace glimmerdeep
