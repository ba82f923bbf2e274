// The ways into the game's main screens. Each replaces whatever is running.
#pragma once

#include "glimmerdeep/game/game_state.hpp"
#include "glimmerdeep/scenes/scene_stack.hpp"

namespace glimmerdeep {

class Stage;

void show_title(Stage& stage);
void fade_to_title(Stage& stage, Curtain curtain);
void start_new_game(Stage& stage);
void continue_game(Stage& stage, GameState state);
/// One battle with the stage's party, again and again, for a designer.
void start_test_battle(Stage& stage, EncounterId encounter);
void fade_to_credits(Stage& stage);

}  // namespace glimmerdeep
