#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

bool knows(const Battle& battle, Seat user, Command command) {
    const Content& content = battle.content();
    if (command.skill.index >= content.skills.size()) return false;
    if (command.item)
        return command.item.index < content.items.size() && content.items[command.item].skill_id == command.skill;
    if (command.skill <= step_forward_skill) return true;
    bool known = !is_hero(user) && std::ranges::count(battle[user].species().action_patterns, command.skill,
                                                      &ActionPattern::skill_id) > 0;
    for (const int place : known_places(battle, user)) known |= battle[user].listed_skill(place) == command.skill;
    return known;
}

}  // namespace

Places known_places(const Battle& battle, Seat seat) {
    Places places{};
    if (is_hero(seat)) {
        const auto& skills = static_cast<const CharacterData&>(*battle[seat].data).skills;
        for (int place = 0; place < std::ssize(skills); ++place)
            places.set(place, skills[place].level <= battle.hero(seat).level);
    } else {
        for (int place = 0; place < std::ssize(battle[seat].species().known_skills); ++place) places.add(place);
    }
    return places;
}

Refusal refusal_of(const Battle& battle, Seat user, Command command) {
    if (!knows(battle, user, command)) return Refusal::not_known;
    const SkillData& skill = battle.content().skills[command.skill];
    const Refusal refusal = hindrance(battle, user, skill);
    const bool item_stands_in = command.item && (refusal == Refusal::silenced || refusal == Refusal::no_mp);
    if (refusal != Refusal::none && !item_stands_in) return refusal;
    const Seats targets = targets_of(battle, user, skill);
    if (!targets) return Refusal::no_target;
    if (!takes_aim(skill)) return Refusal::none;
    if (command.target < 0 || command.target >= seat_count) return Refusal::no_target;
    if (targets.contains(command.target)) return Refusal::none;
    return aims_at_foes(skill) && battle.foes_of(user).contains(command.target) ? Refusal::out_of_reach
                                                                                : Refusal::no_target;
}

}  // namespace glimmerdeep
