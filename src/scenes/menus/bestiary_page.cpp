// Every species beaten so far, with what the party has learned of it.
#include <fmt/core.h>

#include "page.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

class BestiaryPage : public Page {
public:
    explicit BestiaryPage(Stage& stage) : Page(stage) { reload(); }

    Screen screen() const override { return Screen::bestiary; }
    const Menu* menu() const override { return &list_; }
    void tick(const Controls& controls) override { choose_or_leave(list_, controls); }

    void reload() override {
        std::vector<MenuEntry> entries;
        for (const EnemyData& enemy : stage_.content.enemies) {
            const int beaten = stage_.state.lore_of(enemy).beaten;
            if (beaten > 0)
                entries.push_back(
                    {enemy.display_name, stage_.content.enemies.id_of(enemy).index, "", fmt::format("×{}", beaten)});
        }
        list_.set_entries(std::move(entries));
    }

    void draw(const Painter& painter) override {
        const Rect list{page_body.x, page_body.y, 190, page_body.height};
        const Rect entry{list.right() + 2, page_body.y, page_body.width - list.width - 2, page_body.height};
        const EnemyData* enemy = list_.size() == 0 ? nullptr : &stage_.content.enemies[id_in<EnemyId>(list_.current())];
        draw_frame(painter, fmt::format("Bestiary: {} of {}", list_.size(), stage_.content.enemies.size()),
                   enemy == nullptr ? "Beat a monster to add it here." : enemy->description);
        list_.draw_on_panel(painter, list);
        painter.panel(entry, false);
        if (enemy != nullptr) draw_entry(painter, *enemy, entry.grown(-14));
    }

private:
    void draw_entry(const Painter& painter, const EnemyData& enemy, const Rect& area) const {
        const Sprite& sprite = stage_.sprites.get_or_stand_in("battlers", enemy.sprite);
        const Point middle = area.corner() + Point{108, 112};
        painter.canvas.glow(to_vec(middle), 110, Color::hex(0x2c3468));
        sprite.draw_on_shadow(painter.canvas, "idle", painter.seconds, middle - sprite.body().centre());

        const int left = area.right() - 150;
        draw_stats(painter, {left, area.y + 8, 200, 0}, enemy.stats, enemy.stats);
        draw_rule(painter, {left, area.y + 134}, 150);
        painter.text(fmt::format("{} XP", enemy.xp_reward), {left, area.y + 142});
        draw_gold(painter, enemy.gold_reward, {area.right() - 2, area.y + 142});
        if (enemy.drop_item) {
            const ItemData& drop = stage_.content.items[enemy.drop_item];
            painter.icon(drop.icon, {left, area.y + 162});
            painter.text(fmt::format("{} {}", drop.display_name, percent_text(enemy.drop_chance)),
                         {left + 20, area.y + 163}, {.max_width = 130});
        }
        draw_rule(painter, {area.x, area.bottom() - 26}, area.width);
        draw_affinities(stage_, painter, enemy, {area.x + 20, area.bottom() - 18, area.width - 20, 16});
    }

    Menu list_;
};

}  // namespace

std::unique_ptr<Scene> make_bestiary_page(Stage& stage) { return std::make_unique<BestiaryPage>(stage); }

}  // namespace glimmerdeep
