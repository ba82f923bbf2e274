#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

bool knows(const Battle& battle, Seat user, Command command) {
    const Content& content = battle.content();
    if (command.skill.index >= content.skills.size()) return false;
    if (command.item)
        return command.item.index < content.items.size() && content.items[command.item].skill_id == command.skill;
    return command.skill <= step_forward_skill || std::ranges::count(battle[user].profile->skills, command.skill) > 0;
}

}  // namespace

Refusal refusal_of(const Battle& battle, Seat user, Command command) {
    if (!knows(battle, user, command)) return Refusal::not_known;
    const SkillData& skill = battle.content().skills[command.skill];
    const Refusal refusal = Standpoint(battle, user).hindrance(skill);
    const bool item_stands_in = command.item && (refusal == Refusal::silenced || refusal == Refusal::no_mp);
    if (refusal != Refusal::none && !item_stands_in) return refusal;
    const Seats targets = Standpoint(battle, user).targets_of(skill);
    if (!targets) return Refusal::no_target;
    if (!takes_aim(skill)) return Refusal::none;
    if (command.target < 0 || command.target >= seat_count) return Refusal::no_target;
    if (targets.contains(command.target)) return Refusal::none;
    return aims_at_foes(skill) && battle.foes_of(user).contains(command.target) ? Refusal::out_of_reach
                                                                                : Refusal::no_target;
}

}  // namespace glimmerdeep
