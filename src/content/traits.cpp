#include "glimmerdeep/content/skill.hpp"

namespace glimmerdeep {

Traits traits_of(const SkillData& skill) {
    Traits traits = 0;
    const auto mark = [&](Traits trait, bool holds) { traits |= holds ? trait : 0; };
    const auto has = [&](Traits trait) { return (traits & trait) != 0; };
    mark(trait::physical, skill.kind == SkillKind::physical);
    mark(trait::magical, skill.kind == SkillKind::magical);
    mark(trait::damage, skill.type == SkillType::damage);
    mark(trait::debuff, skill.type == SkillType::debuff);
    mark(trait::healing, skill.type == SkillType::healing);
    mark(trait::manoeuvre, skill.type >= SkillType::summon);

    const SkillTarget target = has(trait::manoeuvre) ? SkillTarget::self : skill.target;
    mark(trait::at_foes, target == SkillTarget::foe || target == SkillTarget::all_foes);
    mark(trait::at_self, target == SkillTarget::self);
    mark(trait::at_fallen, target == SkillTarget::fallen_ally);
    mark(trait::group, target == SkillTarget::all_foes || target == SkillTarget::all_allies);
    mark(trait::arms_length, has(trait::physical) && has(trait::at_foes) && skill.partners.empty());

    mark(trait::elemental, skill.element && has(trait::hostile));
    mark(trait::can_miss, skill.hit_chance < 1);
    mark(trait::can_be_critical, skill.critical_chance > 0);
    mark(trait::breaks_guard, skill.breaks_guard);
    mark(trait::recoils, skill.recoil > 0);
    mark(trait::inflicts, skill.status_effect_id && skill.status_chance > 0);
    mark(trait::cures, !skill.cures.empty());
    mark(trait::restores_mp, skill.restores_mp > 0);
    mark(trait::cast, skill.cast_turns > 0);
    mark(trait::partnered, !skill.partners.empty());
    mark(trait::resonant, skill.resonance_cost > 0);
    return traits;
}

}  // namespace glimmerdeep
