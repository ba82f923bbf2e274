#pragma once

#include "glimmerdeep/game/game_state.hpp"
#include "glimmerdeep/game/settings.hpp"
#include "glimmerdeep/io/load.hpp"

namespace glimmerdeep::test {

/// Fights each group, walks the map and saves. For one seed in eight it also plays and draws the real scenes, which
/// takes far longer. Throws if what it saved does not load.
void exercise(const Content& content, const GameState& state, const Settings& settings, const DataFolders& pictures,
              std::uint64_t seed);

}  // namespace glimmerdeep::test
