#include "widgets.hpp"

#include <fmt/core.h>

#include "glimmerdeep/battle/preview.hpp"
#include "glimmerdeep/core/time.hpp"

namespace glimmerdeep {
namespace {

constexpr Color portrait_ground = Color::hex(0x34407c);
constexpr Rect portrait_bounds{0, 0, 64, 64};

void draw_hero_portrait(Stage& stage, const Painter& painter, const Hero& hero, Point corner) {
    const CharacterData& character = stage.content.characters[hero.character];
    const Sprite& portrait = stage.sprites.get("portraits", character.sprite);
    if (portrait.body().empty()) return draw_face(stage, painter, character, portrait_bounds.moved(corner));
    const bool is_hurt = 4 * hero.hp < stats_of(stage.content, hero).max_hp;
    draw_portrait(painter, portrait, is_hurt ? "worried" : "neutral", corner,
                  {.tint = ink::night.faded(hero.hp == 0 ? 0.6F : 0)});
}

void draw_hero_card(Stage& stage, const Painter& painter, const Hero& hero, const Rect& cell, bool selected) {
    const Stats stats = stats_of(stage.content, hero);
    const int top = cell.centre().y - 32;
    const int left = cell.x + 90;
    const int width = std::min(cell.right() - left - 8, 210);
    draw_hero_portrait(stage, painter, hero, {cell.x + 16, top});
    const int level_width = painter.text(fmt::format("Lv {}", hero.level), {left + width, top},
                                         {.color = ink::soft, .align = Align::right});
    painter.text(stage.content.characters[hero.character].display_name, {left, top},
                 {.color = selected ? ink::gold : ink::plain, .max_width = width - level_width - 6});
    draw_meter(painter, {left, top + 18, width, 14}, Meter::hp, hero.hp, stats.max_hp);
    draw_meter(painter, {left, top + 34, width, 14}, Meter::mp, hero.mp, stats.max_mp);
    painter.text(hero.hp == 0 ? "Fallen" : (hero.row == Row::front ? "Front row" : "Back row"), {left, top + 53},
                 {.color = hero.hp == 0 ? ink::bad : ink::soft, .small = true});
    painter.text(fmt::format("{} XP to go", xp_to_leave(stage.content, hero.level) - hero.xp), {left + width, top + 53},
                 {.color = ink::soft, .align = Align::right, .small = true});

    const int gear_left = left + width + 16;
    if (cell.right() - gear_left < 110) return;
    int y = top + 4;
    for (const ItemId worn : hero.equipment) {
        if (!worn) continue;
        painter.icon(stage.content.items[worn].icon, {gear_left, y});
        painter.text(stage.content.items[worn].display_name, {gear_left + 20, y + 1},
                     {.color = ink::soft, .max_width = cell.right() - gear_left - 24});
        y += 19;
    }
}

}  // namespace

std::string percent_text(double chance) {
    const bool is_certain = chance < 1e-9 || chance > 1 - 1e-9;
    const int percent = rounded(static_cast<float>(chance * 100));
    return fmt::format("{}%", is_certain ? percent : std::clamp(percent, 1, 99));
}

std::string clock_text(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string goal_text(const Content& content, const GameState& state) {
    const Goal* goal = current_goal(content.story.goals, state.world.flags);
    return goal == nullptr ? "" : "★ " + goal->text;
}

std::string change_text(const Stats& before, const Stats& after) {
    std::string text;
    for (const auto& [label, short_label, stat] : stat_labels) {
        if (after.*stat != before.*stat)
            text += fmt::format("{}{} {:+}", text.empty() ? "" : "   ", short_label, after.*stat - before.*stat);
    }
    return text;
}

void draw_meter(const Painter& painter, const Rect& area, Meter meter, int value, int most, float trail) {
    const bool is_hp = meter == Meter::hp;
    const float share = most == 0 ? 0 : static_cast<float>(value) / most;
    const int label_width = 15;
    const int figure_width = most >= 1000 ? 72 : (most >= 100 || area.width > 120 ? 54 : 40);
    painter.text(is_hp ? "HP" : "MP", {area.x, area.y + 3}, {.color = ink::soft, .small = true});
    painter.bar({area.x + label_width, area.y + 5, area.width - label_width - figure_width, 5}, share,
                is_hp ? health_color(share) : ink::mana, trail);
    painter.text(fmt::format("{}/{}", value, most), {area.right(), area.y},
                 {.color = is_hp && share < 0.25F ? ink::bad : ink::plain, .align = Align::right});
}

void draw_rule(const Painter& painter, Point left, int width) {
    painter.canvas.fill({left.x, left.y, width, 1}, ink::gold.faded(0.35F));
}

void draw_gold(const Painter& painter, int amount, Point top_right) {
    const int width = painter.text(std::to_string(amount), top_right, {.align = Align::right});
    painter.icon("gold", top_right - Point{width + icon_size + 3, 1});
}

void draw_portrait(const Painter& painter, const Sprite& portrait, std::string_view mood, Point corner,
                   const Paint& paint) {
    const Rect area = portrait_bounds.moved(corner);
    painter.canvas.fill(area, portrait_ground);
    portrait.draw(painter.canvas, mood, 0, {area.centre().x, area.bottom()}, paint);
    painter.canvas.frame(area.grown(1), ink::night);
}

void draw_face(Stage& stage, const Painter& painter, const BattlerData& battler, const Rect& area) {
    painter.canvas.fill(area, portrait_ground);
    stage.sprites.get_or_stand_in("battlers", battler.sprite).draw_face(painter.canvas, area);
    painter.canvas.frame(area.grown(1), ink::night);
}

void draw_affinities(const Stage& stage, const Painter& painter, const EnemyData& enemy, const Rect& area) {
    constexpr std::array words{"–", "Weak", "Resist", "None", "Heals"};
    constexpr std::array colors{ink::soft, ink::gold, ink::mana, ink::plain, ink::good};
    const int step = area.width / std::max(stage.content.elements.size(), 1);
    int x = area.x;
    for (const ElementData& element : stage.content.elements) {
        const bool is_known = stage.state.lore_of(enemy).elements_tried.contains(element.id);
        const auto affinity = static_cast<std::size_t>(affinity_of(enemy, stage.content.elements.id_of(element)));
        painter.icon(element.icon, {x, area.y}, is_known ? 1 : 0.5F);
        painter.text(is_known ? words.at(affinity) : "?", {x + icon_size + 2, area.y + 4},
                     {.color = is_known ? colors.at(affinity) : ink::soft,
                      .small = true,
                      .max_width = std::max(step - icon_size - 2, 8)});
        x += step;
    }
}

void draw_stats(const Painter& painter, const Rect& area, const Stats& stats, const Stats& after) {
    int y = area.y;
    for (const auto& [label, short_label, stat] : stat_labels) {
        painter.text(label, {area.x, y}, {.color = ink::soft});
        painter.text(std::to_string(stats.*stat), {area.right() - 52, y}, {.align = Align::right});
        if (const int change = after.*stat - stats.*stat; change != 0) {
            painter.text(fmt::format("{} {}", change > 0 ? "▲" : "▼", after.*stat), {area.right() - 44, y},
                         {.color = change > 0 ? ink::good : ink::bad});
        }
        y += line_height + 1;
    }
}

MenuEntry bag_entry(const Stage& stage, const ItemData& item, bool enabled) {
    return {item.display_name, stage.content.items.id_of(item).index, item.icon,
            fmt::format("×{}", stage.state.count_of(item)), enabled};
}

Menu party_menu(const Stage& stage) {
    std::vector<std::string> names;
    for (const Hero& hero : stage.state.party) names.push_back(stage.content.characters[hero.character].display_name);
    return Menu::numbered(names);
}

void draw_party_cards(Stage& stage, const Painter& painter, const Menu& party, const Rect& panel, bool active) {
    const Rect inside = panel.grown(-7);
    painter.panel(panel, active);
    party.draw(painter, inside, active, inside.height / std::max(party.size(), 3),
               [&](const MenuEntry& entry, const Rect& cell, bool selected) {
                   draw_hero_card(stage, painter, stage.state.party[entry.value], cell, selected && active);
               });
}

}  // namespace glimmerdeep
