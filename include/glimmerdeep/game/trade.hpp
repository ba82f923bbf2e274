// Buying and selling, one item at a time.
#pragma once

#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep {

/// Half the price. What has no price cannot be sold.
int selling_price(const ItemData& item);
bool can_buy(const GameState& state, const ItemData& item);
bool can_sell(const GameState& state, const ItemData& item);
/// These change nothing where the trade is not allowed.
void buy(GameState& state, const ItemData& item);
void sell(GameState& state, const ItemData& item);

}  // namespace glimmerdeep
