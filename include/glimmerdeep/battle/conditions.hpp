// The conditions of action patterns. A condition both allows a skill and narrows down whom it is for.
#pragma once

#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {

inline Seat most_hurt(const Battle& battle, Seats seats) {
    return seats.least([&](Seat seat) { return battle[seat].hp_share(); });
}

/// Those of `targets` that the condition of one of `seat`'s patterns leaves for its next turn; nobody if it does not
/// hold.
Seats narrow_by_condition(const Battle& battle, Seat seat, const Ploy& pattern, Seats targets);

}  // namespace glimmerdeep
