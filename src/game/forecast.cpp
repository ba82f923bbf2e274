#include "glimmerdeep/game/forecast.hpp"

#include <map>

#include "glimmerdeep/battle/ai_controller.hpp"
#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {

std::optional<Forecast> forecast_for(const Battle& battle, const GameState& state, Seat enemy) {
    if (!battle[enemy].can_act() || state.lore_of(battle[enemy].species()).beaten == 0) return std::nullopt;
    const std::vector<LikelyCommand> commands = AIController::forecast(battle, enemy);
    std::map<SkillId, double> by_skill;
    for (const LikelyCommand& likely : commands) by_skill[likely.command.skill] += likely.chance;
    const auto [skill, chance] =
        *std::ranges::max_element(by_skill, {}, [](const auto& entry) { return entry.second; });

    Forecast forecast{skill, chance};
    if (!takes_aim(battle.content().skills[skill])) return forecast;
    constexpr double same = 1e-3;
    for (const LikelyCommand& likely : commands) {
        if (likely.command.skill != skill) continue;
        const double share = likely.chance / chance;
        if (share > forecast.target_chance + same) {
            forecast.target = likely.command.target;
            forecast.target_chance = share;
        } else if (share > forecast.target_chance - same) {
            forecast.target = no_seat;
        }
    }
    return forecast;
}

}  // namespace glimmerdeep
