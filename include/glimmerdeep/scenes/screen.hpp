// Every kind of screen that the game can show. One scene may be several in turn, as a shop is.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace glimmerdeep {

// clang-format off
enum class Screen : std::uint8_t {
    title, options, controls, load, save,
    map, dialogue, question, shop, shop_buy, shop_sell,
    menu, menu_party, items, items_party, skills, skills_party, equipment, equipment_choice,
    tactics, quests, area_map, bestiary,
    battle, victory, game_over, credits, the_end,
};

inline constexpr auto screen_names = std::to_array<std::string_view>({
    "title", "options", "controls", "load", "save",
    "map", "dialogue", "question", "shop", "shop_buy", "shop_sell",
    "menu", "menu_party", "items", "items_party", "skills", "skills_party", "equipment", "equipment_choice",
    "tactics", "quests", "area_map", "bestiary",
    "battle", "victory", "game_over", "credits", "the_end",
});
// clang-format on

constexpr std::string_view name_of(Screen screen) { return screen_names.at(static_cast<std::size_t>(screen)); }
static_assert(name_of(Screen::the_end) == "the_end");

}  // namespace glimmerdeep
