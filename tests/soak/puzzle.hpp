// Every arrangement that a player can bring a goal's levers into, and the moves between them.
#pragma once

#include <string>
#include <vector>

#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep::test {

struct Arrangement {
    NameSet flags;
    std::vector<bool> region;        ///< The cells that the party can walk to.
    std::vector<std::string> moves;  ///< The fewest objects to use to get here.
    std::vector<std::size_t> leads_to;
    bool is_solved = false;
};

/// From `state`, whose party is on the goal's map; the nearest first. A lever is a spot that a second use undoes.
std::vector<Arrangement> arrangements_of(const Content& content, const Goal& goal, const GameState& state);

}  // namespace glimmerdeep::test
