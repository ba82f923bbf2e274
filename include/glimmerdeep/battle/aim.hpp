// Picking one of an intent's targets.
#pragma once

#include "glimmerdeep/battle/battle.hpp"
#include "glimmerdeep/battle/intent.hpp"

namespace glimmerdeep {

/// A row counts for more than any number of slots.
inline int distance_between(const Battle& battle, Seat seat, Seat foe) {
    return (battle.sheltered().contains(foe) ? max_enemies : 0) + std::abs(slot_of(foe) - slot_of(seat));
}

/// By the `targeting` of `seat`; no_seat if that leaves it to chance.
inline Seat targeted_foe(const Battle& battle, Seat seat, Seats foes) {
    const Targeting targeting = battle[seat].profile->targeting;
    if (targeting == Targeting::weakest) return foes.least([&](Seat foe) { return battle[foe].hp; });
    if (targeting == Targeting::random) return no_seat;
    if (targeting == Targeting::strongest) return foes.least([&](Seat foe) { return -battle[foe].hp; });
    if (targeting == Targeting::mages) {
        const Seats mages = foes.where([&](Seat foe) { return battle[foe].profile->role >= Role::mage; });
        return mages ? mages.first() : no_seat;
    }
    const int sign = targeting == Targeting::closest ? 1 : -1;
    return foes.least([&](Seat foe) { return sign * distance_between(battle, seat, foe); });
}

/// Whom `seat` aims at, or no_seat if each of the intent's targets is as likely. The intent must have an aim.
inline Seat sure_target(const Battle& battle, Seat seat, Intent intent) {
    const Seats targets = intent.targets();
    if (intent.aim() == Aim::by_targeting) {
        const Seat kept = battle[seat].kept_target;
        return targets.contains(kept) ? kept : targeted_foe(battle, seat, targets);
    }
    return intent.aim() == Aim::anyone ? no_seat : targets.least([&](Seat ally) { return battle[ally].hp_share(); });
}

inline Command aimed(const Battle& battle, Seat seat, Intent intent, Dice& dice) {
    if (intent.aim() == Aim::none) return {intent.skill()};
    const Seat sure = sure_target(battle, seat, intent);
    return {intent.skill(), sure != no_seat ? sure : intent.targets()[dice.below(intent.targets().size())]};
}

}  // namespace glimmerdeep
