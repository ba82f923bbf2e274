// The arithmetic of a battle. The turns, the minds and the help line all take their numbers from here.
#pragma once

#include <cmath>

#include "glimmerdeep/battle/battle.hpp"

namespace glimmerdeep {

/// Rounds down. The nudge keeps 100 x 0.29 from coming out as 28.
inline int scaled(int amount, double rate) { return static_cast<int>(std::min(amount * rate + 1e-9, 1e9)); }

inline double element_rate(const Battle& battle, Move move, Seat target) {
    return move.is(trait::elemental) ? battle.rate_of(target, move->element) : 1;
}

constexpr Affinity affinity_at(double rate) {
    if (rate == 1) return Affinity::normal;
    if (rate > 0) return rate > 1 ? Affinity::weak : Affinity::resistant;
    return rate == 0 ? Affinity::immune : Affinity::absorbs;
}

/// The other hero of a technique, or no_seat if there is none who can join in.
Seat partner_for(const Battle& battle, Seat user, Move move);

inline int strength_for(Move move, const Stats& user) {
    if (!move.is(trait::physical | trait::magical)) return 0;
    return move.is(trait::magical | trait::healing) ? user.magic : user.attack;
}

/// HP that a healing skill restores; the field menu uses it too.
inline int healing_amount(const SkillData& skill, const Stats& user) {
    return std::max(0, skill.power + strength_for(skill, user));
}

/// The skill's power and the stat behind it; in a technique, both partners' stats.
inline int force_of(const Battle& battle, Seat user, Move move) {
    const int own = move->power + strength_for(move, battle[user].stats);
    const Seat partner = move.is(trait::partnered) ? partner_for(battle, user, move) : no_seat;
    return partner == no_seat ? own : own + strength_for(move, battle[partner].stats);
}

inline bool is_guarded(Move move, const Battler& target) {
    return target.defending && !move.is(trait::breaks_guard) && move.is(trait::physical | trait::magical);
}

inline int protection_against(Move move, const Battler& target, const BattleRules& rules) {
    if (!move.is(trait::physical | trait::magical)) return 0;
    const int stat = move.is(trait::physical) ? target.stats.defense : target.stats.magic_defense;
    return is_guarded(move, target) ? scaled(stat, rules.defend_rate) : stat;
}

/// HP lost, or gained where `rate` is negative. `roll` lies within the damage spread.
inline int damage_of(const Battle& battle, int force, Move move, Seat target, int roll, double rate) {
    const int plain = std::max(1, force - protection_against(move, battle[target], battle.rules()) + roll);
    if (!move.is(trait::elemental | trait::can_be_critical)) return plain;
    return rate == 0 ? 0 : std::max(1, scaled(plain, std::abs(rate)));
}

inline double hit_chance_of(Move move, const Battler& user) {
    const double own = move.is(trait::can_miss) ? move->hit_chance : 1;
    return move.is(trait::physical) && is_hostile(move) ? own * user.hit_rate : own;
}

inline double status_chance_of(Move move, const Battler& target) {
    if (!move.is(trait::inflicts) || (target.statuses.full() && !target.has(move->status_effect_id))) return 0;
    return move->status_chance * target.profile->status_rates[move->status_effect_id];
}

double flee_chance(const Battle& battle);

}  // namespace glimmerdeep
