#include "credits_scene.hpp"

#include "ambience.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "glimmerdeep/ui/easing.hpp"
#include "menus/widgets.hpp"

namespace glimmerdeep {
namespace {

constexpr int logo_room = 120;
constexpr int credit_step = 18;
constexpr int block_gap = 26;
constexpr int final_gap = 190;
constexpr int end_line_y = 130;
constexpr int first_y = 200;

}  // namespace

CreditsScene::CreditsScene(Stage& stage) : Scene(stage), play_ticks_(stage.state.play_ticks) {
    stage.play_music("ending");
}

int CreditsScene::length() const {
    int height = first_y + logo_room + final_gap - end_line_y;
    for (const CreditsBlock& block : stage_.content.story.credits)
        height += (1 + static_cast<int>(block.lines.size())) * credit_step + block_gap;
    return height;
}

void CreditsScene::tick(const Controls& controls) {
    if (!has_ended()) {
        scrolled_ += controls.held(Button::confirm) ? 3 : 0.5F;
    } else if (controls.goes_on()) {
        fade_to_title(stage_, Curtain::slow_fade);
    }
}

void CreditsScene::draw(const Painter& painter) {
    draw_backdrop(painter, stage_.sprites, "ending");
    draw_weather(painter, Weather::fireflies);
    painter.canvas.fill(screen_bounds, ink::night.faded(0.45F * progress(length() - scrolled_, 150)));

    int y = first_y - std::min(static_cast<int>(scrolled_), length());
    const Image& logo = painter.pictures.named("ui/logo");
    painter.canvas.draw(logo, {(screen_width - logo.size().x) / 2, y});
    y += logo_room;
    const auto line = [&](std::string_view text, Color color) {
        painter.text(text, {screen_width / 2, y},
                     {.color = color, .align = Align::centre, .outlined = true, .max_width = screen_width - 20});
        y += credit_step;
    };
    for (const CreditsBlock& block : stage_.content.story.credits) {
        line(block.heading, ink::gold);
        for (const std::string& text : block.lines) line(text, ink::plain);
        y += block_gap;
    }
    y += final_gap;
    painter.plate({screen_width / 2 - 80, y - 8, 160, 48});
    line("The End", ink::gold);
    line("Play time " + clock_text(play_ticks_), ink::plain);
    painter.prompt(stage_.label_of(Button::confirm), has_ended() ? "Title" : "Faster", {8, 345}, ink::plain);
}

}  // namespace glimmerdeep
