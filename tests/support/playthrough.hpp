#pragma once

#include "glimmerdeep/bot/autoplay.hpp"

namespace glimmerdeep::test {

/// The bot's run through the shipped game, and the state that it ends in.
std::pair<AutoplayResult, GameState> play_through(const AutoplayOptions& options, int encounter_rate = 100,
                                                  const std::function<void(const Stage&)>& after_tick = {});

/// The party is on a map, and the arrows would move it.
bool walks_freely(const Stage& stage);

}  // namespace glimmerdeep::test
