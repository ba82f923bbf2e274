#include "glimmerdeep/battle/ai_controller.hpp"

#include <tuple>

#include "glimmerdeep/battle/mind.hpp"
#include "utility.hpp"

namespace glimmerdeep {
namespace {

void add_chance(std::vector<LikelyCommand>& commands, Command command, double chance) {
    auto entry = std::ranges::find(commands, command, &LikelyCommand::command);
    if (entry == commands.end()) entry = commands.insert(entry, {command});
    entry->chance += chance;
}

/// Those whom `aimed` could answer, each as likely.
Seats likely_targets(const Battle& battle, Seat seat, Intent intent, Thoughts thoughts) {
    const Seat sure = sure_target(battle, seat, intent);
    if (intent.aim() == Aim::by_targeting && intent.targets().rest()) {
        const bool is_kept = intent.targets().contains(battle[seat].kept_target);
        thoughts.note(is_kept ? Thought{.type = ThoughtType::kept_target, .target = sure}
                              : Thought{ThoughtType::aimed});
    }
    return sure == no_seat ? intent.targets() : Seats::of(sure);
}

std::vector<LikelyCommand> likely_commands(const Battle& battle, Seat seat, Thoughts thoughts) {
    std::vector<LikelyCommand> commands;
    if (battle[seat].profile->mind == MindKind::utility) {
        for (const auto& [command, chance] : scored_commands(battle, seat, thoughts))
            add_chance(commands, command, chance);
        if (!commands.empty()) return commands;
    }
    for (const auto& [bits, chance] : intents_of(battle, seat, thoughts)) {
        const Intent intent(bits);
        if (intent.aim() == Aim::none) {
            add_chance(commands, {intent.skill()}, chance);
            continue;
        }
        const Seats targets = likely_targets(battle, seat, intent, thoughts);
        for (const Seat target : targets) add_chance(commands, {intent.skill(), target}, chance / targets.size());
    }
    return commands;
}

}  // namespace

Command AIController::choose(const Battle& battle, Seat seat, Random& random) {
    Dice dice(random.fork());
    return decide(battle, seat, dice).command;
}

std::vector<LikelyCommand> AIController::forecast(const Battle& battle, Seat seat) {
    return explain(battle, seat).commands;
}

Reasoning AIController::explain(const Battle& battle, Seat seat) {
    if (!battle[seat].alive() || !battle.foes_of(seat)) return {};
    Reasoning reasoning;
    reasoning.commands = likely_commands(battle, seat, {&reasoning.thoughts});
    std::ranges::sort(reasoning.commands, {}, [](const LikelyCommand& likely) {
        return std::tuple(-likely.chance, likely.command.skill, likely.command.target);
    });
    return reasoning;
}

}  // namespace glimmerdeep
