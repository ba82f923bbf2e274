// What a player may know before committing. Nothing here changes the battle or looks at its coming rolls.
#pragma once

#include <vector>

#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {

struct Estimate {
    int least = 0;  ///< Damage, or HP restored by a healing skill or an absorbed element.
    int most = 0;
    Affinity affinity = Affinity::normal;
    double hit_chance = 1;
    double status_chance = 0;
};

/// With `known` false, as if the target's rate for the element were 1: the player has not discovered it yet.
Estimate estimate(const Battle& battle, Seat user, SkillId skill, Seat target, bool known = true);
Affinity affinity_of(const BattlerData& battler, ElementId element);

struct UpcomingTurn {
    Seat seat = no_seat;
    bool next_round = false;
};
/// The rest of this round, starting with whoever is choosing or acts next, and then the whole next round.
std::vector<UpcomingTurn> upcoming_turns(const Battle& battle);

}  // namespace glimmerdeep
