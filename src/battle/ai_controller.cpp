#include "glimmerdeep/battle/ai_controller.hpp"

#include "every_roll.hpp"
#include "glimmerdeep/battle/mind.hpp"

namespace glimmerdeep {

Command AIController::choose(const Battle& battle, Seat seat, Random& random) {
    return roll_command(battle, seat, random);
}

std::vector<LikelyCommand> AIController::forecast(const Battle& battle, Seat seat) {
    return explain(battle, seat).commands;
}

Reasoning AIController::explain(const Battle& battle, Seat seat) {
    if (!battle[seat].alive() || !battle.foes_of(seat)) return {};
    std::vector<LikelyCommand> commands;
    EveryRoll dice;
    do {
        const Command command = Mind<EveryRoll&>(battle, seat, dice).decide();
        auto entry = std::ranges::find(commands, command, &LikelyCommand::command);
        if (entry == commands.end()) entry = commands.insert(entry, {command});
        entry->chance += dice.likelihood();
    } while (dice.next());
    std::ranges::stable_sort(commands, std::greater{}, &LikelyCommand::chance);
    return {commands, dice.thoughts()};
}

}  // namespace glimmerdeep
