#include "glimmerdeep/battle/habits.hpp"

namespace glimmerdeep {

const OddmentTable& Habits::find_or_learn(const Battle& battle, Seat seat, Marks situation) {
    // Learning again costs little more than moving would, and it bounds the memory.
    if (room_ == 0) start_afresh(std::min(64 - shift_ + 2, last_size_in_bits));
    std::size_t slot = situation >> shift_;
    for (; !habits_[slot].table.empty(); slot = (slot + 1) & (habits_.size() - 1)) {
        if (habits_[slot].situation == situation) return habits_[slot].table;
    }
    --room_;
    const std::vector<Oddment> intents = intents_of(battle, seat);
    habits_[slot] = {situation, tables_.try_emplace(intents, intents).first->second};
    return habits_[slot].table;
}

void Habits::start_afresh(int size_in_bits) {
    habits_ = std::vector<Habit>(std::size_t{1} << size_in_bits);
    tables_.clear();
    shift_ = 64 - size_in_bits;
    room_ = habits_.size() / 4;
}

}  // namespace glimmerdeep
