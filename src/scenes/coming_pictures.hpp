// The large pictures that the next scene will draw at once. Named as a curtain starts to close, they are loaded a
// little each frame behind it.
#pragma once

#include "glimmerdeep/battle/battle.hpp"
#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {

void expect_backdrop(Stage& stage, const std::string& name);
void expect_battle(Stage& stage, EncounterId encounter);
/// For a new form or a summoned enemy, while the turn that brings it plays.
void expect_enemies(Stage& stage, const Battle& battle);
void expect_map(Stage& stage, MapId map, const GameState& state);

/// The encounter's own backdrop, or else that of the party's map.
const std::string& backdrop_of(const Stage& stage, EncounterId encounter);

}  // namespace glimmerdeep
