#include "pause_scene.hpp"

#include "glimmerdeep/scenes/dialogue_scene.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "options_scene.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

enum Choice : std::uint8_t { items, skills, equipment, tactics, quests, map, bestiary, options, title };

constexpr int list_width = 132;

bool needs_hero(int choice) { return choice == skills || choice == equipment || choice == tactics; }

}  // namespace

PauseScene::PauseScene(Stage& stage)
    : Page(stage),
      pages_({{"Items", items, "item"},
              {"Skills", skills, "skill"},
              {"Equipment", equipment, "equipment"},
              {"Tactics", tactics, "tactics"},
              {"Quests", quests, "quest"},
              {"Map", map, "map"},
              {"Bestiary", bestiary, "book"},
              {"Options", options, "options"},
              {"Title", title, "door"}}),
      party_(party_menu(stage)) {}

void PauseScene::tick(const Controls& controls) {
    if (picking_hero_) {
        const MenuEvent event = stage_.operate(party_, controls);
        if (event == MenuEvent::cancelled) picking_hero_ = false;
        if (event == MenuEvent::chosen) open_page();
    } else if (choose_or_leave(pages_, controls)) {
        picking_hero_ = needs_hero(pages_.current().value);
        if (!picking_hero_) open_page();
    }
}

void PauseScene::open_page() {
    SceneStack& scenes = stage_.scenes;
    switch (pages_.current().value) {
        case items:
            return scenes.push(make_items_page(stage_));
        case skills:
            return scenes.push(make_skills_page(stage_, party_.cursor()));
        case equipment:
            return scenes.push(make_equipment_page(stage_, party_.cursor()));
        case tactics:
            return scenes.push(make_tactics_page(stage_, party_.cursor()));
        case quests:
            return scenes.push(make_quests_page(stage_));
        case map:
            return scenes.push(make_map_page(stage_));
        case bestiary:
            return scenes.push(make_bestiary_page(stage_));
        case options:
            return scenes.push(std::make_unique<OptionsScene>(stage_));
        default:
            stage_.keep_checkpoint();
            confirm(stage_,
                    stage_.autosaves ? "Return to the title? The autosave will hold your place."
                                     : "Return to the title? This game is not autosaved.",
                    "Title", [&stage = stage_] { fade_to_title(stage, Curtain::fade); });
    }
}

void PauseScene::draw(const Painter& painter) {
    draw_frame(painter, stage_.content.maps[stage_.state.world.map].display_name,
               picking_hero_ ? "Whose?" : goal_text(stage_.content, stage_.state));
    const Rect list{page_body.x, page_body.y, list_width, page_body.height};
    pages_.draw_on_panel(painter, list, !picking_hero_);

    const int full = std::max(stage_.content.rules.battle.resonance_max, 1);
    painter.icon("resonance", {list.x + 10, list.bottom() - 30});
    painter.text("Resonance", {list.x + 30, list.bottom() - 31}, {.color = ink::resonance, .small = true});
    painter.bar({list.x + 30, list.bottom() - 18, list.width - 44, 4},
                static_cast<float>(stage_.state.resonance) / full, ink::resonance);
    draw_party_cards(stage_, painter, party_,
                     {list.right() + 2, page_body.y, page_body.width - list_width - 2, page_body.height},
                     picking_hero_);
}

}  // namespace glimmerdeep
