#include "shop_scene.hpp"

#include <fmt/core.h>

#include "glimmerdeep/game/equipment.hpp"
#include "glimmerdeep/game/trade.hpp"
#include "glimmerdeep/scenes/dialogue_scene.hpp"

namespace glimmerdeep {
namespace {

enum Business : std::uint8_t { buying, selling, leaving };

}  // namespace

ShopScene::ShopScene(Stage& stage, std::vector<ItemId> stock)
    : Page(stage), stock_(std::move(stock)), counter_({{"Buy", buying}, {"Sell", selling}, {"Leave", leaving}}, 3) {
    list_wares();
}

bool ShopScene::is_selling() const { return counter_.current().value == selling; }

void ShopScene::list_wares() {
    std::vector<MenuEntry> entries;
    const auto add = [&](const ItemData& item, int price, bool enabled) {
        entries.push_back(
            {item.display_name, stage_.content.items.id_of(item).index, item.icon, std::to_string(price), enabled});
    };
    if (is_selling()) {
        for (const ItemData& item : stage_.content.items) {
            if (can_sell(stage_.state, item)) add(item, selling_price(item), true);
        }
    } else {
        for (const ItemId id : stock_)
            add(stage_.content.items[id], stage_.content.items[id].price,
                can_buy(stage_.state, stage_.content.items[id]));
    }
    wares_.set_entries(std::move(entries));
}

void ShopScene::tick(const Controls& controls) {
    if (!browsing_) {
        const int before = counter_.cursor();
        browsing_ = choose_or_leave(counter_, controls);
        if (counter_.cursor() != before) {
            wares_ = {};
            list_wares();
        }
        if (browsing_ && counter_.current().value == leaving) stage_.scenes.pop();
        return;
    }
    const MenuEvent event = stage_.operate(wares_, controls);
    if (event == MenuEvent::cancelled) browsing_ = false;
    if (event != MenuEvent::chosen) return;
    (is_selling() ? sell : buy)(stage_.state, ware());
    stage_.play_sound("gold");
    if (!is_selling() && ware().slot) offer_fitting(stage_.content.items.id_of(ware()));
    list_wares();
}

void ShopScene::offer_fitting(ItemId bought) {
    const ItemData& item = stage_.content.items[bought];
    Speech question{fmt::format("Who takes the {}?", item.display_name)};
    std::vector<int> places;
    for (int place = 0; place < stage_.state.party.size(); ++place) {
        const Hero& hero = stage_.state.party[place];
        if (!can_wear(hero, item) || worn_in(hero, *item.slot) == bought ||
            !can_take_off(stage_.content, stage_.state, hero, *item.slot))
            continue;
        places.push_back(place);
        question.answers.push_back(stage_.content.characters[hero.character].display_name);
    }
    if (places.empty()) return;
    question.answers.emplace_back("The bag");
    question.on_answer = [&stage = stage_, places, bought, slot = *item.slot](int answer) {
        if (answer < std::ssize(places)) equip(stage.content, stage.state, places[answer], slot, bought);
    };
    stage_.scenes.push(std::make_unique<DialogueScene>(stage_, std::move(question)));
}

void ShopScene::draw(const Painter& painter) {
    const bool shows_ware = browsing_ && wares_.size() > 0;
    draw_frame(painter, "Shop",
               shows_ware ? ware().description
                          : (is_selling() ? "Anything sells for half its price." : "Each press buys one."));
    draw_stacked(painter, counter_, wares_, browsing_);
    painter.panel(page_right, false);
    draw_comparison(painter, page_right.grown(-14));
}

void ShopScene::draw_comparison(const Painter& painter, const Rect& area) const {
    const Content& content = stage_.content;
    const ItemData* item = browsing_ && wares_.size() > 0 ? &ware() : nullptr;
    if (item != nullptr) {
        painter.icon(item->icon, area.corner() - Point{0, 1});
        painter.text(item->display_name, area.corner() + Point{20, 0}, {.color = ink::gold, .max_width = 190});
        painter.text(fmt::format("In the bag: {}", stage_.state.count_of(*item)), {area.right(), area.y},
                     {.align = Align::right});
    }
    draw_rule(painter, {area.x, area.y + 22}, area.width);
    int y = area.y + 34;
    for (const Hero& hero : stage_.state.party) {
        const CharacterData& character = content.characters[hero.character];
        const Stats stats = stats_of(content, hero);
        const Point text = {area.x + 50, y + 21};
        draw_face(stage_, painter, character, {area.x, y, 40, 40});
        painter.text(character.display_name, {text.x, y + 3}, {.max_width = 90});
        if (item == nullptr || !item->slot) {
            draw_meter(painter, {text.x, text.y, 140, 14}, Meter::hp, hero.hp, stats.max_hp);
            draw_meter(painter, {text.x + 154, text.y, 116, 14}, Meter::mp, hero.mp, stats.max_mp);
        } else if (!can_wear(hero, *item)) {
            painter.text("Cannot use it", text, {.color = ink::disabled});
        } else {
            const ItemId worn = worn_in(hero, *item->slot);
            const std::string change =
                change_text(stats, stats_of(content, wearing(hero, *item->slot, content.items.id_of(*item))));
            if (worn)
                painter.text("Now: " + content.items[worn].display_name, {area.right(), y + 6},
                             {.color = ink::soft, .align = Align::right, .small = true, .max_width = 170});
            painter.text(change.empty() ? "No change" : change, text,
                         {.color = change.find('+') == std::string::npos ? ink::soft : ink::good,
                          .max_width = area.right() - text.x});
        }
        y += 54;
    }
}

}  // namespace glimmerdeep
