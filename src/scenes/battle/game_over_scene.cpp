#include "game_over_scene.hpp"

#include "../menus/options_scene.hpp"
#include "../menus/slots_scene.hpp"
#include "../menus/widgets.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

constexpr int darkening_ticks = 70;

enum Choice : std::uint8_t { again, load, options, title };

}  // namespace

GameOverScene::GameOverScene(Stage& stage, std::function<void()> retry) : Scene(stage), retry_(std::move(retry)) {
    const bool has_save = stage.files.latest_slot(stage.content).has_value();
    menu_ = Menu({{"Retry the battle", again},
                  {.label = "Load a save", .value = load, .enabled = has_save},
                  {"Options", options},
                  {"Title", title}});
}

const Menu* GameOverScene::menu() const { return ticks_ >= darkening_ticks ? &menu_ : nullptr; }

void GameOverScene::tick(const Controls& controls) {
    if (++ticks_ <= darkening_ticks || stage_.operate(menu_, controls) != MenuEvent::chosen) return;
    if (menu_.current().value == load)
        return stage_.scenes.push(std::make_unique<SlotsScene>(stage_, SlotsScene::Purpose::load));
    if (menu_.current().value == options) return stage_.scenes.push(std::make_unique<OptionsScene>(stage_));
    if (menu_.current().value == title) return fade_to_title(stage_, Curtain::fade);
    stage_.scenes.behind(Curtain::fade, [this] {
        stage_.scenes.pop();
        retry_();
    });
}

void GameOverScene::draw(const Painter& painter) {
    const float shown = progress(ticks_, darkening_ticks);
    painter.canvas.fill(screen_bounds, Color::hex(0x12040f).faded(0.78F * shown));
    painter.canvas.glow({screen_width / 2.0F, 112}, 90,
                        Color::hex(0x802018).faded(shown * (0.5F + 0.2F * painter.pulse(0.4F))));
    painter.text("Game Over", {screen_width / 2, 96},
                 {.color = ink::gold.faded(shown), .align = Align::centre, .outlined = true});
    draw_rule(painter, {screen_width / 2 - 70, 116}, 140);
    painter.text("The lantern gutters, but it is not out. A retry begins at full strength.", {screen_width / 2, 124},
                 {.color = ink::soft.faded(shown), .align = Align::centre});
    if (menu() != nullptr)
        menu_.draw_on_panel(painter, {screen_width / 2 - 78, 168, 156, Menu::panel_height(menu_.size())});
}

}  // namespace glimmerdeep
