// What heroes wear. Worn items are not in the bag.
#pragma once

#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep {

bool can_wear(const Hero& hero, const ItemData& item);
inline ItemId worn_in(const Hero& hero, GearSlot slot) { return hero.equipment[static_cast<int>(slot)]; }
/// The hero with this item in the slot, or with nothing there.
Hero wearing(Hero hero, GearSlot slot, ItemId item);
/// Whether the bag could take back what the hero wears in the slot.
bool can_take_off(const Content& content, const GameState& state, const Hero& hero, GearSlot slot);
/// Swaps with the bag. False, with nothing changed, if the item is not to hand or the old one would not fit in the bag.
bool equip(const Content& content, GameState& state, int place, GearSlot slot, ItemId item);

}  // namespace glimmerdeep
