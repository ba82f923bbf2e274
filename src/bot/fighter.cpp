#include "fighter.hpp"

#include "glimmerdeep/lab/policy.hpp"
#include "hands.hpp"

namespace glimmerdeep {
namespace {

constexpr double emergency = 0.25;

/// The strongest item that raises a fallen hero, or heals one who is about to fall.
std::optional<Command> first_aid(const Battle& battle, const GameState& state) {
    const Content& content = battle.content();
    const Seat patient = (battle.seated() & Seats::heroes()).least([&](Seat seat) { return battle[seat].hp_share(); });
    if (battle[patient].hp_share() >= emergency) return std::nullopt;
    std::optional<Command> best;
    int best_power = 0;
    for (const ItemData& item : content.items) {
        if (!item.skill_id || state.count_of(item) == 0) continue;
        const SkillData& skill = content.skills[item.skill_id];
        const Command command{item.skill_id, patient, content.items.id_of(item)};
        if (skill.type != SkillType::healing || !takes_aim(skill) || skill.power <= best_power ||
            battle.check(command) != Refusal::none)
            continue;
        best = command;
        best_power = skill.power;
    }
    return best;
}

BattleAction action_for(const Content& content, const Command& command) {
    if (command.item) return BattleAction::item;
    if (command.skill == attack_skill) return BattleAction::attack;
    if (command.skill == defend_skill) return BattleAction::defend;
    return content.skills[command.skill].partners.empty() ? BattleAction::skill : BattleAction::technique;
}

}  // namespace

Button Fighter::press(const BattleScene& scene, const GameState& state) {
    const Battle& battle = scene.battle();
    if (!command_) command_ = first_aid(battle, state);
    if (!command_) {
        Habits habits;
        Dice dice(random_.fork());
        command_ = expert_command(battle, habits, dice);
    }
    switch (scene.prompt()) {
        case BattlePrompt::action:
            return press_toward(*scene.menu(), static_cast<int>(action_for(battle.content(), *command_)));
        case BattlePrompt::list:
            return press_toward(*scene.menu(), command_->item ? command_->item.index : command_->skill.index);
        default:
            return command_->target == no_seat || scene.aim().contains(command_->target) ? Button::confirm
                                                                                         : Button::down;
    }
}

}  // namespace glimmerdeep
