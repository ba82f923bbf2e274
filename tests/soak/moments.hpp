// Places all through the story to start mashing from, noted while the bot plays it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "glimmerdeep/game/game_state.hpp"
#include "glimmerdeep/scenes/screen.hpp"

namespace glimmerdeep::test {

struct Moment {
    std::optional<GameState> state;  ///< None for the title screen of a first launch.
    Screen next = Screen::title;     ///< What the bot came to from there, within seconds.
};

/// By kind: each map, each boss, the puzzles and each other screen.
std::map<std::string, std::vector<Moment>> moments_of_the_story();

}  // namespace glimmerdeep::test
