// The pieces that menus and battles share.
#pragma once

#include <array>

#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {

struct StatLabel {
    const char* label;
    const char* short_label;
    int Stats::*stat;
};
constexpr std::array<StatLabel, 7> stat_labels{{{"Max HP", "HP", &Stats::max_hp},
                                                {"Max MP", "MP", &Stats::max_mp},
                                                {"Attack", "Atk", &Stats::attack},
                                                {"Defense", "Def", &Stats::defense},
                                                {"Magic", "Mag", &Stats::magic},
                                                {"Magic defense", "MDef", &Stats::magic_defense},
                                                {"Speed", "Spd", &Stats::speed}}};

/// Never rounds to 0% or 100% what is not certain.
std::string percent_text(double chance);
std::string clock_text(std::int64_t ticks);
/// The current goal behind a star; empty once the story is over.
std::string goal_text(const Content& content, const GameState& state);
/// "Atk +2   Spd -1".
std::string change_text(const Stats& before, const Stats& after);

enum class Meter : std::uint8_t { hp, mp };
void draw_meter(const Painter& painter, const Rect& area, Meter meter, int value, int most, float trail = 0);
void draw_rule(const Painter& painter, Point left, int width);
void draw_gold(const Painter& painter, int amount, Point top_right);
void draw_portrait(const Painter& painter, const Sprite& portrait, std::string_view mood, Point corner,
                   const Paint& paint = {});
void draw_face(Stage& stage, const Painter& painter, const BattlerData& battler, const Rect& area);
/// Each element, with what the party has found it to do to this species.
void draw_affinities(const Stage& stage, const Painter& painter, const EnemyData& enemy, const Rect& area);
/// One stat a line, with an arrow to its new value where `after` differs.
void draw_stats(const Painter& painter, const Rect& area, const Stats& stats, const Stats& after);

/// An item with the number in the bag; its value is the item's index.
MenuEntry bag_entry(const Stage& stage, const ItemData& item, bool enabled = true);
/// The heroes as a menu whose values are their places in the party.
Menu party_menu(const Stage& stage);
void draw_party_cards(Stage& stage, const Painter& painter, const Menu& party, const Rect& panel, bool active);

}  // namespace glimmerdeep
