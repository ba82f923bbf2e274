// The arithmetic of a battle. The turns, the minds and the help line all take their numbers from here.
#pragma once

#include <cmath>

#include "glimmerdeep/battle/battle.hpp"

namespace glimmerdeep {

/// Rounds down. The nudge keeps 100 x 0.29 from coming out as 28.
inline int scaled(int amount, double rate) { return static_cast<int>(std::min(amount * rate + 1e-9, 1e9)); }

inline double element_rate(const BattlerData& battler, ElementId element) {
    return element ? rate_for(battler.element_rates, element) : 1;
}

constexpr Affinity affinity_at(double rate) {
    if (rate == 1) return Affinity::normal;
    if (rate > 0) return rate > 1 ? Affinity::weak : Affinity::resistant;
    return rate == 0 ? Affinity::immune : Affinity::absorbs;
}

/// The other hero of a technique, or no_seat if there is none who can join in.
Seat partner_for(const Battle& battle, Seat user, const SkillData& skill);

inline int strength_for(const SkillData& skill, const Stats& user) {
    if (skill.kind == SkillKind::fixed) return 0;
    return skill.kind == SkillKind::physical && skill.type != SkillType::healing ? user.attack : user.magic;
}

/// HP that a healing skill restores; the field menu uses it too.
inline int healing_amount(const SkillData& skill, const Stats& user) {
    return std::max(0, skill.power + strength_for(skill, user));
}

/// The skill's power and the stat behind it; in a technique, both partners' stats.
inline int force_of(const Battle& battle, Seat user, const SkillData& skill) {
    const int own = skill.power + strength_for(skill, battle[user].stats);
    if (skill.partners.empty()) return own;
    const Seat partner = partner_for(battle, user, skill);
    return partner == no_seat ? own : own + strength_for(skill, battle[partner].stats);
}

inline bool is_guarded(const SkillData& skill, const Battler& target) {
    return target.defending && !skill.breaks_guard && skill.kind != SkillKind::fixed;
}

inline int protection_against(const SkillData& skill, const Battler& target, const BattleRules& rules) {
    if (skill.kind == SkillKind::fixed) return 0;
    const int stat = skill.kind == SkillKind::physical ? target.stats.defense : target.stats.magic_defense;
    return is_guarded(skill, target) ? scaled(stat, rules.defend_rate) : stat;
}

/// HP lost, or gained where `rate` is negative. `roll` lies within the damage spread.
inline int damage_of(const Battle& battle, int force, const SkillData& skill, Seat target, int roll, double rate) {
    const int plain = std::max(1, force - protection_against(skill, battle[target], battle.rules()) + roll);
    if (rate == 1) return plain;
    return rate == 0 ? 0 : std::max(1, scaled(plain, std::abs(rate)));
}

constexpr bool is_hostile(const SkillData& skill) {
    return skill.type == SkillType::damage || skill.type == SkillType::debuff;
}

inline double hit_chance_of(const SkillData& skill, const Battler& user) {
    return skill.kind == SkillKind::physical && is_hostile(skill) ? skill.hit_chance * user.hit_rate : skill.hit_chance;
}

inline double status_chance_of(const SkillData& skill, const Battler& target) {
    if (!skill.status_effect_id) return 0;
    if (target.statuses.full() && !target.has(skill.status_effect_id)) return 0;
    return skill.status_chance * rate_for(target.data->status_rates, skill.status_effect_id);
}

double flee_chance(const Battle& battle);

}  // namespace glimmerdeep
