// Turns a turn's events into beats for the troupe. Its timing needs no pictures, so it is the same without a screen.
#pragma once

#include "troupe.hpp"

namespace glimmerdeep {

class Stage;

/// `battle` is as the turn left it, and must not change until the troupe has caught up.
void choreograph(Stage& stage, Troupe& troupe, const Battle& battle, const BattleLog& log);

}  // namespace glimmerdeep
