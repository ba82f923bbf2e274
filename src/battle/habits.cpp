#include "glimmerdeep/battle/habits.hpp"

#include <utility>

namespace glimmerdeep {
namespace {

Marks hash_of(const std::vector<Oddment>& intents) {
    Marks hash = 0;
    for (const auto& [bits, chance] : intents) {
        hash = Random{hash ^ bits}.next();
        hash = Random{hash ^ std::bit_cast<Marks>(chance)}.next();
    }
    return hash;
}

}  // namespace

const OddmentTable& Habits::find_or_learn(const Battle& battle, Seat seat, Marks situation) {
    if (learned_ == most_) *this = Habits(most_);
    if (learned_ == habits_.size() / 4) grow();
    Habit& habit = slot_for(situation);
    if (habit.table.empty()) {
        std::vector<Oddment> intents = intents_of(battle, seat);
        const Marks hash = hash_of(intents);
        habit = {situation, tables_.try_emplace(hash, std::move(intents)).first->second};
        ++learned_;
    }
    return habit.table;
}

Habits::Habit& Habits::slot_for(Marks situation) {
    std::size_t slot = situation >> shift_;
    while (!habits_[slot].table.empty() && habits_[slot].situation != situation)
        slot = (slot + 1) & (habits_.size() - 1);
    return habits_[slot];
}

void Habits::grow() {
    --shift_;
    for (Habit& habit : std::exchange(habits_, std::vector<Habit>(2 * habits_.size()))) {
        if (!habit.table.empty()) slot_for(habit.situation) = std::move(habit);
    }
}

}  // namespace glimmerdeep
