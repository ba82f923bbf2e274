// What the party expects an enemy to do next, from the enemy's real mind.
#pragma once

#include <optional>

#include "glimmerdeep/battle/battle.hpp"
#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep {

struct Forecast {
    SkillId skill;  ///< Its likeliest move.
    double chance = 0;
    Seat target = no_seat;     ///< Its likeliest target for that move; none for a group, or where no one stands out.
    double target_chance = 0;  ///< Given that move.
};

/// Nothing for a species never beaten, or for an enemy that is casting or will lose its turn.
std::optional<Forecast> forecast_for(const Battle& battle, const GameState& state, Seat enemy);

}  // namespace glimmerdeep
