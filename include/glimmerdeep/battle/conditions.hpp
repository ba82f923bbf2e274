// The conditions of action patterns. A condition both allows a skill and narrows down whom it is for.
#pragma once

#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {

inline Seat most_hurt(const Battle& battle, Seats seats) {
    return seats.least([&](Seat seat) { return battle[seat].hp_share(); });
}

/// One entry of an enemy's `action_patterns`, as it stands for that enemy's next turn.
struct PatternCheck {
    const Battle& battle;
    Seat seat;
    int pattern;
    Move move;

    /// Those of `targets` that the condition leaves; nobody if it does not hold.
    Seats narrow(const Condition& condition, Seats targets) const {
        return condition.type == ConditionType::always ? targets : narrow_by_test(condition, targets);
    }

private:
    Seats narrow_by_test(const Condition& condition, Seats targets) const;
    Seats narrow_to_foes(const Condition& condition, Seats targets) const;
    Seats narrow_to_allies(Seats hurt, Seats targets) const;
};

}  // namespace glimmerdeep
