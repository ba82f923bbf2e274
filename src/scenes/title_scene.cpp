#include "title_scene.hpp"

#include "ambience.hpp"
#include "coming_pictures.hpp"
#include "glimmerdeep/scenes/dialogue_scene.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "menus/options_scene.hpp"
#include "menus/slots_scene.hpp"

namespace glimmerdeep {
namespace {

enum Choice : std::uint8_t { begin, resume, options, quit };

void offer_new_game(Stage& stage) {
    const auto set_out = [&stage] {
        expect_map(stage, stage.content.story.start_map, new_game(stage.content, 0));
        stage.scenes.behind(Curtain::slow_fade, [&stage] { start_new_game(stage); });
    };
    if (stage.files.read(stage.content, autosave_slot).condition == SlotState::empty) return set_out();
    confirm(stage, "A new game takes over the autosave. The three slots stay as they are.", "Begin", set_out);
}

}  // namespace

TitleScene::TitleScene(Stage& stage) : Scene(stage) {
    const bool has_save = stage.files.latest_slot(stage.content).has_value();
    menu_ = Menu({{"New Game", begin},
                  {.label = "Continue", .value = resume, .enabled = has_save},
                  {"Options", options},
                  {"Quit", quit}});
    if (has_save) menu_.point_at(resume);
    stage.play_music("title");
}

void TitleScene::tick(const Controls& controls) {
    if (stage_.operate(menu_, controls) != MenuEvent::chosen) return;
    switch (menu_.current().value) {
        case begin:
            return offer_new_game(stage_);
        case resume:
            return stage_.scenes.push(std::make_unique<SlotsScene>(stage_, SlotsScene::Purpose::load));
        case options:
            return stage_.scenes.push(std::make_unique<OptionsScene>(stage_));
        default:
            stage_.wants_to_quit = true;
    }
}

void TitleScene::draw(const Painter& painter) {
    draw_backdrop(painter, stage_.sprites, "title");
    draw_weather(painter, Weather::motes);
    const Image& logo = painter.pictures.named("ui/logo");
    painter.canvas.draw(logo, {(screen_width - logo.size().x) / 2, 28 + rounded(2 * painter.pulse(0.25F))});
    if (stage_.scenes.top() != this) return;

    menu_.draw_on_panel(painter, {screen_width / 2 - 60, 238, 120, Menu::panel_height(menu_.size())});
    int x = 8;
    x += painter.prompt("↑↓", "Choose", {x, 345}) + 10;
    x += painter.prompt(stage_.label_of(Button::confirm), "Confirm", {x, 345}) + 10;
    painter.prompt(stage_.label_of(Button::cancel), "Back", {x, 345});
}

}  // namespace glimmerdeep
