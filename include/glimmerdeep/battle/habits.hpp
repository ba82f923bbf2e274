// However many times a battle is fought, its minds meet few situations that they can tell apart: about a thousand in
// an ordinary fight. Habits weighs each of them once.
#pragma once

#include <map>

#include "glimmerdeep/battle/mind.hpp"
#include "glimmerdeep/battle/situation.hpp"

namespace glimmerdeep {

/// For one battle and its copies, on one thread.
class Habits {
public:
    Habits() { start_afresh(first_size_in_bits); }

    /// What `decide` would answer without it, roll for roll.
    Deed choose(const Battle& battle, Seat seat, Dice& dice) {
        return decide(battle, seat, dice, [this](const Battle& now, Seat own) -> auto& { return table_for(now, own); });
    }

    const OddmentTable& table_for(const Battle& battle, Seat seat) {
        const Marks situation = situation_of(battle, seat);
        const Habit& habit = habits_[situation >> shift_];
        return habit.situation == situation ? habit.table : find_or_learn(battle, seat, situation);
    }

private:
    static constexpr int first_size_in_bits = 10;
    static constexpr int last_size_in_bits = 17;

    struct Habit {
        Marks situation = 0;
        OddmentTable table;  ///< Empty in a free slot.
    };

    const OddmentTable& find_or_learn(const Battle& battle, Seat seat, Marks situation);
    void start_afresh(int size_in_bits);

    /// Many situations come to the same odds. Sharing their table keeps it in the processor's nearest cache.
    std::map<std::vector<Oddment>, OddmentTable> tables_;
    std::vector<Habit> habits_;  ///< A hash table: a habit lies in the first slot that was free, from its own on.
    int shift_ = 0;
    std::size_t room_ = 0;
};

}  // namespace glimmerdeep
