#include "options_scene.hpp"

#include <span>

namespace glimmerdeep {
namespace {

/// For a number that takes one of a few values.
Dial stepped(int& value, std::span<const int> values, std::string label, std::string help,
             std::vector<std::string> positions) {
    const auto nearest = std::ranges::min_element(values, {}, [&](int each) { return std::abs(each - value); });
    return {std::move(label), std::move(help), std::move(positions), static_cast<int>(nearest - values.begin()),
            [&value, values](int position) { value = values[position]; }};
}

std::vector<Dial> dials_for(Stage& stage) {
    Settings& settings = stage.settings;
    std::vector<std::string> volumes{"Off"};
    for (int volume = 1; volume <= loudest; ++volume) volumes.push_back(std::to_string(volume));
    return {
        dial_for(settings.difficulty, "Difficulty",
                 "How tough enemies are and how hard they hit. Change it at any time.", {"Gentle", "Normal", "Fierce"}),
        stepped(settings.encounter_rate, encounter_rates, "Random battles",
                "Monsters that you can see are there whatever you choose.",
                {"Off", "Half", "Normal", "More", "Double"}),
        stepped(settings.battle_speed, battle_speeds, "Battle speed", "How fast turns play out.", {"1×", "2×", "4×"}),
        stepped(settings.text_speed, text_speeds, "Text speed", "How fast words appear.",
                {"Slow", "Normal", "Fast", "Instant"}),
        dial_for(settings.music_volume, "Music", "The volume of the music.", volumes),
        dial_for(settings.sound_volume, "Sounds", "The volume of everything else.", volumes),
        dial_for(settings.fullscreen, "Screen", "F11 switches this too.", {"Window", "Fullscreen"}),
        dial_for(settings.reduced_motion, "Flashes and shaking",
                 "Reduced keeps the screen still and its brightness steady.", {"Full", "Reduced"}),
        {.label = "Controls…",
         .help = "Choose your own keys and pad buttons.",
         .turn_to = [&stage](int /*position*/) { stage.scenes.push(make_controls_page(stage)); }},
    };
}

}  // namespace

OptionsScene::OptionsScene(Stage& stage) : Page(stage), dials_(dials_for(stage)) {}

void OptionsScene::tick(const Controls& controls) {
    const Settings before = stage_.settings;
    if (dials_.operate(stage_, controls) == MenuEvent::cancelled) stage_.scenes.pop();
    if (stage_.settings != before) stage_.save_settings();
}

void OptionsScene::draw(const Painter& painter) {
    draw_frame(painter, "Options", dials_.help());
    painter.panel(page_body);
    dials_.draw(painter, {page_body.centre().x - 200, page_body.y + 14, 400, page_body.height - 20});
}

}  // namespace glimmerdeep
