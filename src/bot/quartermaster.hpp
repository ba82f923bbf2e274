// What the bot does in menus between fights: heal, dress and shop.
#pragma once

#include "glimmerdeep/game/game_state.hpp"
#include "hands.hpp"

namespace glimmerdeep {

/// The way through the party's menu to one thing worth doing; empty if there is none.
Picks plan_upkeep(const Content& content, const GameState& state);
/// `wares` is the shop's list of things to buy.
Picks plan_purchase(const Content& content, const GameState& state, const Menu& wares);
bool needs_rest(const Content& content, const Party& party);

}  // namespace glimmerdeep
