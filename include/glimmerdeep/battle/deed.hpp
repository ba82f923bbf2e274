#pragma once

#include "glimmerdeep/battle/targets.hpp"
#include "glimmerdeep/battle/thought.hpp"

namespace glimmerdeep {

/// A command as it will be carried out.
struct Deed {
    Command command;
    Move move;
};

/// A close blow from behind the front row becomes a step forward.
inline Deed deed_for(const Battle& battle, Seat seat, Command command, Thoughts thoughts = {}) {
    if (must_step_forward(battle, seat, command.skill)) {
        thoughts.note({.type = ThoughtType::must_step_forward, .skill = command.skill});
        command = {step_forward_skill};
    }
    return {command, battle.move(command.skill)};
}

}  // namespace glimmerdeep
