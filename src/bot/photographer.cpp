#include "glimmerdeep/bot/photographer.hpp"

#include <utility>

#include <fmt/core.h>

#include "glimmerdeep/platform/png.hpp"
#include "glimmerdeep/scenes/battle_scene.hpp"
#include "glimmerdeep/scenes/dialogue_scene.hpp"

namespace glimmerdeep {
namespace {

struct Subject {
    std::string name;
    int ticks_to_settle = 8;
};

Subject subject_of(const Scene& scene) {
    std::string name = scene.name();
    if (const auto* battle = dynamic_cast<const BattleScene*>(&scene)) {
        if (battle->prompt() == BattlePrompt::none) return {};
        if (battle->prompt() != BattlePrompt::action)
            return {battle->prompt() == BattlePrompt::list ? "battle_list" : "battle_target"};
        const Battler& leader = battle->battle()[first_enemy_seat];
        return {leader.earlier_forms > 0 ? fmt::format("{}_form_{}", name, leader.earlier_forms + 1) : name};
    }
    if (const auto* dialogue = dynamic_cast<const DialogueScene*>(&scene)) return {dialogue->is_typing() ? "" : name};
    switch (scene.screen()) {
        case Screen::map:
            return {name, 30};
        case Screen::victory:
        case Screen::game_over:
        case Screen::credits:
            return {name, 75};
        default:
            return {name};
    }
}

}  // namespace

Photographer::Photographer(Stage& stage, std::filesystem::path folder) : stage_(stage), folder_(std::move(folder)) {
    create_directories(folder_);
}

void Photographer::watch() {
    const Subject subject = stage_.scenes.in_transition() ? Subject{} : subject_of(*stage_.scenes.top());
    ticks_in_view_ = subject.name == std::exchange(subject_, subject.name) ? ticks_in_view_ + 1 : 0;
    if (subject.name.empty() || ticks_in_view_ != subject.ticks_to_settle || !taken_.insert(subject.name).second)
        return;
    Canvas canvas;
    stage_.draw(canvas);
    // An id may hold anything, and must make a file in this folder on every system.
    std::string file = fmt::format("{:03}_{}.png", taken_.size(), subject.name);
    std::ranges::replace_if(
        file, [](char letter) { return std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos; }, '_');
    save_png(canvas, folder_ / file);
}

}  // namespace glimmerdeep
