// The conditions of action patterns. A gate only allows a skill; a filter also narrows down whom it is for.
#pragma once

#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {

inline Seat most_hurt(const Battle& battle, Seats seats) {
    return seats.least([&](Seat seat) { return battle[seat].hp_share(); });
}

/// For the next turn of `seat`, whose pattern it is.
inline bool is_open(const Battle& battle, Seat seat, const Ploy& pattern, const Condition& gate) {
    if (gate.type == ConditionType::once) return !battle[seat].spent_patterns.contains(pattern.place);
    const int round = battle.round_of_next_turn(seat);
    if (gate.type == ConditionType::every_n_rounds)
        return round > 0 && round % std::max(1, static_cast<int>(gate.value)) == 0;
    if (gate.type == ConditionType::turn_count_greater_than) return round > gate.value;
    const int others = (battle.allies_of(seat) - Seats::of(seat)).size();
    return gate.type == ConditionType::allies_alive_below ? others < gate.value : others > gate.value;
}

inline bool gates_are_open(const Battle& battle, Seat seat, const Ploy& pattern) {
    for (const Condition& gate : pattern.gates) {
        if (!is_open(battle, seat, pattern, gate)) return false;
    }
    return true;
}

/// Those of `targets` that a filter on `seat`'s move leaves; nobody if it does not hold.
Seats filtered(const Battle& battle, Seat seat, Move move, const Condition& filter, Seats targets);

}  // namespace glimmerdeep
