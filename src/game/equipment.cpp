#include "glimmerdeep/game/equipment.hpp"

#include "glimmerdeep/content/content.hpp"

namespace glimmerdeep {

bool can_wear(const Hero& hero, const ItemData& item) {
    return item.slot && (item.wearers.empty() || std::ranges::count(item.wearers, hero.character) > 0);
}

Hero wearing(Hero hero, GearSlot slot, ItemId item) {
    hero.equipment[static_cast<int>(slot)] = item;
    return hero;
}

bool can_take_off(const Content& content, const GameState& state, const Hero& hero, GearSlot slot) {
    const ItemId worn = worn_in(hero, slot);
    return !worn || state.count_of(content.items[worn]) < most_of_an_item;
}

bool equip(const Content& content, GameState& state, int place, GearSlot slot, ItemId item) {
    Hero& hero = state.party[place];
    const ItemId old = worn_in(hero, slot);
    if (item && (state.count_of(content.items[item]) == 0 || content.items[item].slot != slot ||
                 !can_wear(hero, content.items[item])))
        return false;
    if (!can_take_off(content, state, hero, slot)) return false;
    if (item) state.add_item(content.items[item], -1);
    if (old) state.add_item(content.items[old], 1);
    hero = wearing(hero, slot, item);
    fit_to_stats(content, state.party);
    return true;
}

}  // namespace glimmerdeep
