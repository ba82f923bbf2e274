#pragma once

#include "glimmerdeep/bot/autoplay.hpp"

namespace glimmerdeep::test {

/// The bot's run through the shipped game, and the state that it ends in.
std::pair<AutoplayResult, GameState> play_through(const AutoplayOptions& options, int encounter_rate = 100);

}  // namespace glimmerdeep::test
