#include "glimmerdeep/game/trade.hpp"

#include "glimmerdeep/content/item.hpp"

namespace glimmerdeep {

int selling_price(const ItemData& item) { return item.price / 2; }

bool can_buy(const GameState& state, const ItemData& item) {
    return state.gold >= item.price && state.count_of(item) < most_of_an_item;
}

bool can_sell(const GameState& state, const ItemData& item) {
    return selling_price(item) > 0 && state.count_of(item) > 0;
}

void buy(GameState& state, const ItemData& item) {
    if (!can_buy(state, item)) return;
    state.add_gold(-item.price);
    state.add_item(item, 1);
}

void sell(GameState& state, const ItemData& item) {
    if (!can_sell(state, item)) return;
    state.add_gold(selling_price(item));
    state.add_item(item, -1);
}

}  // namespace glimmerdeep
