// The conditions of action patterns. A gate only allows a skill; a filter also narrows down whom it is for.
#pragma once

#include "glimmerdeep/battle/intent.hpp"
#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {

constexpr bool is_on_round(const Condition& gate) {
    return gate.type == ConditionType::every_n_rounds || gate.type == ConditionType::turn_count_greater_than;
}

inline bool is_open_in(int round, const Condition& gate) {
    if (gate.type == ConditionType::turn_count_greater_than) return round > gate.value;
    return round > 0 && round % std::max(1, static_cast<int>(gate.value)) == 0;
}

constexpr bool is_on_hp(const Condition& filter) {
    return filter.type == ConditionType::self_hp_below || filter.type == ConditionType::ally_hp_below;
}

/// The pattern's skill, for those of `targets` that its condition leaves; for nobody if that does not hold.
Intent within_condition(const Battle& battle, Seat seat, const Ploy& pattern, Seats targets);

}  // namespace glimmerdeep
