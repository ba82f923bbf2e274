#include "glimmerdeep/game/remedies.hpp"

#include "glimmerdeep/battle/preview.hpp"
#include "glimmerdeep/content/content.hpp"

namespace glimmerdeep {
namespace {

bool can_pay(const Content& content, const GameState& state, const Remedy& remedy) {
    if (remedy.item) return state.count_of(content.items[remedy.item]) > 0;
    const Hero& caster = state.party[remedy.caster];
    return caster.hp > 0 && caster.mp >= content.skills[remedy.skill].mp_cost;
}

Party treated(const Content& content, Party party, const Remedy& remedy, int patient) {
    const SkillData& skill = content.skills[remedy.skill];
    const int healing = healing_amount(skill, stats_of(content, party[remedy.caster]));
    if (skill.target == SkillTarget::self && !remedy.item && patient != remedy.caster) return party;
    for (int place = 0; place < party.size(); ++place) {
        Hero& hero = party[place];
        const bool is_reached = place == patient || skill.target == SkillTarget::all_allies;
        if (!is_reached || (hero.hp == 0) != (skill.target == SkillTarget::fallen_ally)) continue;
        hero.hp = std::max(hero.hp + healing, 1);
        hero.mp += skill.restores_mp;
    }
    fit_to_stats(content, party);
    return party;
}

}  // namespace

bool works_outside_battle(const SkillData& skill) {
    return skill.type == SkillType::healing && skill.partners.empty() && skill.target != SkillTarget::foe &&
           skill.target != SkillTarget::all_foes;
}

bool would_help(const Content& content, const GameState& state, const Remedy& remedy, int patient) {
    return remedy.skill && works_outside_battle(content.skills[remedy.skill]) && can_pay(content, state, remedy) &&
           treated(content, state.party, remedy, patient) != state.party;
}

bool use_remedy(const Content& content, GameState& state, const Remedy& remedy, int patient) {
    if (!would_help(content, state, remedy, patient)) return false;
    if (remedy.item) {
        state.add_item(content.items[remedy.item], -1);
    } else {
        state.party[remedy.caster].mp -= content.skills[remedy.skill].mp_cost;
    }
    state.party = treated(content, state.party, remedy, patient);
    return true;
}

}  // namespace glimmerdeep
