// Dice that fall every way in turn. Run a mind again and again, calling `next` in between: each run follows one path
// through the mind's questions, and `likelihood` is the chance of that path.
#pragma once

#include <vector>

#include "glimmerdeep/battle/dice.hpp"

namespace glimmerdeep {

class EveryRoll {
public:
    bool chance(double probability) { return branch({1 - probability, probability}) == 1; }
    Seat any_of(Seats seats) { return seats[branch(std::vector<double>(seats.size(), 1))]; }
    const Choice& pick(const Choices& choices);
    void note(const Thought& thought);

    class Contest {
    public:
        Contest(EveryRoll& dice, double noise) : dice_(dice), noise_(noise) {}

        void enter(Command command, double score);
        Command winner();

    private:
        double chance_to_win(std::size_t entrant) const;

        EveryRoll& dice_;
        double noise_;
        std::vector<Command> commands_;
        std::vector<double> scores_;
    };

    double likelihood() const;
    /// Turns to the next path; false when all have been taken.
    bool next();
    const std::vector<Thought>& thoughts() const { return thoughts_; }

private:
    struct Fork {
        std::vector<double> weights;
        std::size_t taken = 0;

        /// Moves on to the first answer from `from` that has any weight.
        bool seek(std::size_t from);
    };

    bool is_replaying() const { return depth_ < path_.size(); }
    int branch(std::vector<double> weights);

    std::vector<Fork> path_;
    std::size_t depth_ = 0;
    std::vector<Thought> thoughts_;
};

}  // namespace glimmerdeep
