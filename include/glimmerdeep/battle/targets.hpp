// Who may use a skill, on whom, and on whom it would do any good.
#pragma once

#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {

/// Summoning, defending, fleeing and stepping forward take no target, whatever their data says.
constexpr SkillTarget target_kind(const SkillData& skill) {
    return skill.type >= SkillType::summon ? SkillTarget::self : skill.target;
}

constexpr bool aims_at_foes(const SkillData& skill) {
    return target_kind(skill) == SkillTarget::foe || target_kind(skill) == SkillTarget::all_foes;
}

constexpr bool hits_group(const SkillData& skill) {
    return target_kind(skill) == SkillTarget::all_foes || target_kind(skill) == SkillTarget::all_allies;
}

constexpr bool takes_aim(const SkillData& skill) {
    return !hits_group(skill) && target_kind(skill) != SkillTarget::self;
}

/// True where rows matter: the skill is a blow at arm's length. Techniques reach anyone.
inline bool is_close_blow(const Battler& user, const SkillData& skill) {
    return user.reach == Reach::close && skill.kind == SkillKind::physical && aims_at_foes(skill) &&
           skill.partners.empty();
}

inline bool must_step_forward(const Battle& battle, Seat user, const SkillData& skill) {
    return battle.sheltered().contains(user) && is_close_blow(battle[user], skill);
}

inline Seats foes_in_reach(const Battle& battle, Seat user, const SkillData& skill) {
    const Seats foes = battle.foes_of(user);
    return (foes & battle.sheltered()) && is_close_blow(battle[user], skill) ? foes - battle.sheltered() : foes;
}

/// Whom the skill may be aimed at; for a group skill, everyone it would reach.
inline Seats targets_of(const Battle& battle, Seat user, const SkillData& skill) {
    if (aims_at_foes(skill)) return foes_in_reach(battle, user, skill);
    if (skill.type == SkillType::summon) {
        const bool has_room = !is_hero(user) && battle.allies_of(user) != Seats::enemies();
        return has_room && skill.summons ? Seats::of(user) : Seats{};
    }
    if (target_kind(skill) == SkillTarget::self) return Seats::of(user);
    if (skill.target != SkillTarget::fallen_ally) return battle.allies_of(user);
    const Seats gone = (battle.seated() & Seats::side_of(user)) - battle.living();
    return gone.where([&](Seat seat) { return !battle[seat].fled; });
}

inline bool is_silenced_from(const Battler& battler, const SkillData& skill) {
    return battler.silenced && skill.kind == SkillKind::magical;
}

/// What stops a battler from using a skill on its own strength, targets aside.
inline Refusal hindrance(const Battle& battle, Seat user, const SkillData& skill) {
    if (is_silenced_from(battle[user], skill)) return Refusal::silenced;
    if (battle[user].mp < skill.mp_cost) return Refusal::no_mp;
    if (skill.resonance_cost > 0 && (!is_hero(user) || battle.resonance() < skill.resonance_cost)) {
        return Refusal::no_resonance;
    }
    if (!skill.partners.empty() && partner_for(battle, user, skill) == no_seat) return Refusal::partner_unable;
    if (skill.type == SkillType::flee && is_hero(user) && !battle.can_flee()) return Refusal::cannot_flee;
    return Refusal::none;
}

/// Whether anything beside damage or healing would take: a status, a cure or MP.
inline bool side_effects_take(const SkillData& skill, const Battler& target) {
    return (status_chance_of(skill, target) > 0 && !target.has(skill.status_effect_id)) ||
           (skill.restores_mp > 0 && target.mp < target.stats.max_mp) ||
           std::ranges::any_of(skill.cures, [&](StatusId status) { return target.has(status); });
}

/// The targets on whom the skill would do something; nobody if the battler cannot use it. A wound counts when it
/// leaves less than `heal_below` of max HP.
inline Seats useful_targets(const Battle& battle, Seat user, const SkillData& skill, double heal_below = 1) {
    if (hindrance(battle, user, skill) != Refusal::none) return {};
    Seats targets = targets_of(battle, user, skill);
    if (skill.element && is_hostile(skill)) {
        targets = targets.where([&](Seat seat) { return element_rate(*battle[seat].data, skill.element) > 0; });
    }
    if (skill.type == SkillType::damage || skill.type >= SkillType::summon) return targets;
    if (skill.target == SkillTarget::fallen_ally) return targets;
    const bool mends = skill.type == SkillType::healing && force_of(battle, user, skill) > 0;
    return targets.where([&](Seat seat) {
        return (mends && battle[seat].hp_share() < heal_below) || side_effects_take(skill, battle[seat]);
    });
}

/// Why `user` could not give this command now.
Refusal refusal_of(const Battle& battle, Seat user, Command command);

/// Calls `visit` with each skill that a hero has learned or an enemy knows.
template <class Visit>
void for_each_known_skill(const Battle& battle, Seat seat, Visit visit) {
    if (!is_hero(seat)) {
        for (const SkillId& skill : battle[seat].species().known_skills) visit(skill);
        return;
    }
    for (const LearnedSkill& learned : static_cast<const CharacterData&>(*battle[seat].data).skills) {
        if (learned.level <= battle.hero(seat).level) visit(learned.skill_id);
    }
}

}  // namespace glimmerdeep
