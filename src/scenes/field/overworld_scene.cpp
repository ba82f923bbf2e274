#include "glimmerdeep/scenes/overworld_scene.hpp"

#include <utility>

#include "../coming_pictures.hpp"
#include "../menus/pause_scene.hpp"
#include "field_view.hpp"
#include "glimmerdeep/game/encounter.hpp"
#include "glimmerdeep/scenes/battle_scene.hpp"
#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {
namespace {

constexpr int checkpoint_ticks = 30;

}  // namespace

OverworldScene::OverworldScene(Stage& stage, const Steps& opening) : Scene(stage) {
    rebuild_field();
    announce_map();
    event_.start(opening);
}

OverworldScene::~OverworldScene() = default;

std::string OverworldScene::name() const { return Scene::name() + "_" + field_->map().id; }

void OverworldScene::announce_map() {
    view_->announce_place();
    stage_.play_music(field_->map().music);
}

std::unique_ptr<Field> OverworldScene::rebuild_field() {
    ++field_builds_;
    std::unique_ptr<Field> old = std::exchange(field_, std::make_unique<Field>(stage_.content, stage_.state.world));
    view_ = std::make_unique<FieldView>(stage_, *field_);
    return old;
}

void OverworldScene::reload() {
    // An event that waited for the old field goes on after one more tick.
    if (rebuild_field()->is_staging()) pause_ticks_ = std::max(pause_ticks_, 1);
}

void OverworldScene::tick(const Controls& controls) {
    if (!obeys_player()) return carry_on_cutscene();
    if (controls.pressed(Button::cancel)) {
        view_->stand_still();
        stage_.play_sound("menu_open");
        return stage_.scenes.push(std::make_unique<PauseScene>(stage_));
    }
    if (stage_.ticks % checkpoint_ticks == 0) stage_.keep_checkpoint();
    const FieldInput input{controls.direction(), controls.held(Button::dash), controls.pressed(Button::confirm),
                           stats_of(stage_.content, stage_.state.party[0]).attack,
                           static_cast<float>(stage_.settings.encounter_rate) / 100};
    const FieldReport report = field_->tick(input);
    view_->follow(input.dash);
    respond_to(report);
}

void OverworldScene::carry_on_cutscene() {
    pause_ticks_ = std::max(pause_ticks_ - 1, 0);
    field_->tick_scene();
    view_->follow(false);
    if (obeys_player()) run_event();
}

void OverworldScene::respond_to(const FieldReport& report) {
    apply_field_report(stage_.content, stage_.state, report);
    view_->show(report);
    if (!report.interrupted()) return;

    view_->stand_still();
    const auto& cause = report.interruption;
    if (const auto* clash = std::get_if<Clash>(&cause)) return start_battle(*clash);
    if (const auto* door = std::get_if<Door>(&cause)) event_.start(steps_of(*door));
    if (const auto* chest = std::get_if<Chest>(&cause)) event_.start(steps_of(*chest));
    if (const auto* spot = std::get_if<Spot>(&cause)) event_.start(steps_of(stage_.content, *spot));
    if (const auto* event = std::get_if<EventId>(&cause)) event_.start(stage_.content.events[*event].steps);
    if (obeys_player()) run_event();
}

void OverworldScene::run_event() {
    while (const std::optional<Step> step = event_.next(stage_.content, stage_.state)) {
        field_->refresh();
        if (std::visit([this](const auto& action) { return this->show(action); }, step->action)) return;
    }
    field_->refresh();
    view_->look_at(std::nullopt);
    stage_.keep_checkpoint();
    if (std::exchange(owes_autosave_, false)) stage_.autosave_in_background();
}

void OverworldScene::start_battle(const Clash& clash) {
    const auto come_back = [this, fought = clash, build = field_builds_](bool won) {
        stage_.scenes.pop();
        if (!won) event_.abandon();
        // If the data was reloaded meanwhile, the monster that started it is not on this field.
        respond_to(field_->after_battle(fought, won && build == field_builds_));
        stage_.play_music(field_->map().music, MusicMode::resume);
    };
    stage_.play_sound("encounter");
    stage_.play_music("");
    expect_battle(stage_, clash.encounter);
    stage_.scenes.behind(Curtain::shatter, [this, clash, come_back] {
        view_->go_out_of_sight();
        stage_.scenes.push(std::make_unique<BattleScene>(stage_, clash, come_back));
    });
}

void OverworldScene::draw(const Painter& painter) {
    view_->draw(painter, stage_.scenes.top() == this && obeys_player(),
                stage_.scenes.top() == this && (obeys_player() || field_->is_staging()));
}

}  // namespace glimmerdeep
