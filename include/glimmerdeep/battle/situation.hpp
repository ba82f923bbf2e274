// A battle as one mind sees it, in one number. Where that number is the same, so are the odds of its intents, within
// one battle and its copies, until `refresh`. It has to cover all that mind.cpp reads, and a test on random games holds
// it to that.
#pragma once

#include "glimmerdeep/battle/conditions.hpp"
#include "glimmerdeep/battle/inlining.hpp"

namespace glimmerdeep {

/// Of silence, and of the prices that the battler cannot pay. The cheaper ones it can, so their number tells all.
inline Marks marks_of_hindrances(const Battler& self) {
    constexpr Marks each = mark_of(Fact::hindrances);
    unsigned count = self.silenced;
    for (const int price : self.profile->concerns.prices) count += 2 * (self.mp < price);
    return count * each;
}

/// A polynomial hash of what changes too often for the battle to keep marks of it.
inline Marks marks_seen_afresh(const Battle& battle, Seat seat) {
    constexpr Marks radix = mark_of(Fact::seen_afresh) | 1;
    const Battler& self = battle[seat];
    const Concerns& concerns = self.profile->concerns;
    Marks marks = 0;
    for (const auto& [below, of_allies] : concerns.wounds) {
        const std::span<const Battler> watched = of_allies ? battle.battlers_on_side_of(seat) : std::span(&self, 1);
        unsigned hurt = 0;
        for (const Battler& one : watched) hurt = 2 * hurt + one.is_below(below);
        marks = (marks + hurt) * radix;
    }
    for (const Condition& gate : concerns.round_gates) {
        marks = (marks + is_open_in(battle.round_of_next_turn(seat), gate)) * radix;
    }
    for (const Move& move : concerns.intricate_moves) {
        const auto targets = [&, seat] {
            return Standpoint(battle, seat).useful_targets(move, self.profile->heal_below);
        };
        marks = (marks + as_one_function(targets).bits()) * radix;
    }
    return marks;
}

inline Marks situation_of(const Battle& battle, Seat seat) {
    const Battler& self = battle[seat];
    const Concerns& concerns = self.profile->concerns;
    Marks marks = battle.marks() ^ self.marks;
    if (self.mp < concerns.dearest_price || self.silenced) marks ^= marks_of_hindrances(self);
    return concerns.looks_afresh ? marks ^ marks_seen_afresh(battle, seat) : marks;
}

}  // namespace glimmerdeep
