// The help line: what a command does, and what it would come to, before the player commits.
#pragma once

#include <string>

#include "glimmerdeep/battle/battle.hpp"
#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep {

struct Help {
    std::string purpose;
    std::string figures;
    bool refused = false;  ///< `figures` then says why.
};

/// For the choosing hero. The figures span `targets`, and give away no weakness that is yet to be found.
Help help_for(const Battle& battle, const GameState& state, const Command& command, Seats targets);
/// Whom the choosing hero is offered for a skill: medicine only for those whom it would help.
Seats offered_targets(const Battle& battle, SkillId skill);
/// Why the choosing hero cannot use the skill or item on anyone.
Refusal refusal_to_aim(const Battle& battle, Command command);

}  // namespace glimmerdeep
