#include "victory_scene.hpp"

#include <fmt/core.h>

#include "../menus/widgets.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

constexpr int slide_ticks = 14;
constexpr int count_ticks = 45;
constexpr int done_at = slide_ticks + count_ticks;
constexpr int hero_height = 50;

}  // namespace

VictoryScene::VictoryScene(Stage& stage, Spoils spoils, std::function<void()> animate_behind)
    : Scene(stage), spoils_(std::move(spoils)), animate_behind_(std::move(animate_behind)) {}

int VictoryScene::counted(int total) const {
    return ticks_ >= done_at ? total : rounded(total * progress(ticks_ - slide_ticks, count_ticks));
}

Hero VictoryScene::counted_hero(int place) const {
    Hero hero = spoils_.before[place];
    if (hero.hp > 0) gain_xp(stage_.content, hero, counted(spoils_.rewards.xp));
    return hero;
}

int VictoryScene::levels_counted() const {
    int levels = 0;
    for (int place = 0; place < spoils_.before.size(); ++place) levels += counted_hero(place).level;
    return levels;
}

void VictoryScene::tick(const Controls& controls) {
    animate_behind_();
    if (controls.goes_on() && ticks_ >= done_at) return stage_.scenes.pop();
    const int levels = levels_counted();
    ticks_ = controls.goes_on() ? done_at : ticks_ + 1;
    if (ticks_ < done_at && ticks_ % 4 == 0) stage_.play_sound("text");
    if (levels_counted() > levels) stage_.play_sound("level_up");
}

void VictoryScene::draw(const Painter& painter) {
    std::map<ItemId, int> drops;
    for (const ItemId drop : spoils_.rewards.drops) ++drops[drop];
    const int drop_rows = (static_cast<int>(drops.size()) + 1) / 2;
    const int height = 66 + spoils_.before.size() * hero_height + drop_rows * 18;
    const Rect box{24 - rounded(380 * (1 - ease_out(progress(ticks_, slide_ticks)))), (screen_height - height) / 2, 350,
                   height};
    const Rect inside = box.grown(-14);
    painter.panel(box);
    painter.text("Victory!", inside.corner(), {.color = ink::gold});
    draw_gold(painter, counted(spoils_.rewards.gold), {inside.right(), inside.y});
    painter.text(fmt::format("{} XP", counted(spoils_.rewards.xp)), {inside.right() - 90, inside.y},
                 {.align = Align::right});
    draw_rule(painter, {inside.x, inside.y + 20}, inside.width);

    int y = inside.y + 28;
    for (int place = 0; place < spoils_.before.size(); ++place, y += hero_height)
        draw_hero(painter, place, {inside.x, y, inside.width, hero_height});
    int index = 0;
    for (const auto& [drop, count] : drops) {
        const ItemData& item = stage_.content.items[drop];
        const Point at{inside.x + index % 2 * inside.width / 2, y + index / 2 * 18};
        painter.icon(item.icon, at);
        painter.text(fmt::format("{} ×{}", item.display_name, count), at + Point{20, 1},
                     {.max_width = inside.width / 2 - 24});
        ++index;
    }
    if (ticks_ >= done_at)
        painter.prompt(stage_.label_of(Button::confirm), "Continue", {inside.right() - 56, inside.bottom() - 8});
}

void VictoryScene::draw_hero(const Painter& painter, int place, const Rect& area) const {
    const Content& content = stage_.content;
    const Hero& before = spoils_.before[place];
    const Hero hero = counted_hero(place);
    const CharacterData& character = content.characters[hero.character];
    const int x = area.x + 40;
    draw_face(stage_, painter, character, {area.x, area.y + 2, 32, 32});
    painter.text(character.display_name, {x, area.y},
                 {.color = hero.hp > 0 ? ink::plain : ink::disabled, .max_width = 74});
    const bool has_risen = hero.level > before.level;
    painter.text(fmt::format("Lv {}", hero.level), {x + 78, area.y}, {.color = has_risen ? ink::gold : ink::soft});
    const int needed = xp_to_leave(content, hero.level);
    painter.bar({x + 122, area.y + 5, 98, 5}, static_cast<float>(hero.xp) / std::max(needed, 1), ink::gold);
    painter.text(hero.hp == 0 ? "Fallen" : (has_risen ? "Level up!" : fmt::format("{} to go", needed - hero.xp)),
                 {area.right(), area.y + 2},
                 {.color = has_risen ? ink::gold : ink::soft, .align = Align::right, .small = true});
    if (!has_risen)
        return draw_meter(painter, {x, area.y + 18, 160, 14}, Meter::hp, hero.hp, stats_of(content, hero).max_hp);
    painter.text(change_text(stats_of(content, before), stats_of(content, hero)), {x, area.y + 17},
                 {.color = ink::good, .small = true, .max_width = area.right() - x});
    const std::string learned = skills_learned(content, before, hero);
    painter.text(learned.empty() ? "" : "Learned " + learned, {x, area.y + 29},
                 {.color = ink::gold, .max_width = area.right() - x});
}

}  // namespace glimmerdeep
