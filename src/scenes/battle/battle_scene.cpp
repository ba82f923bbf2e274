#include "glimmerdeep/scenes/battle_scene.hpp"

#include "../coming_pictures.hpp"
#include "choreography.hpp"
#include "commander.hpp"
#include "game_over_scene.hpp"
#include "glimmerdeep/battle/ai_controller.hpp"
#include "glimmerdeep/game/encounter.hpp"
#include "victory_scene.hpp"

namespace glimmerdeep {

struct BattleScene::Show {
    explicit Show(Stage& stage) : view(stage, troupe) {}

    Troupe troupe;
    BattleView view;
    std::optional<Commander> commander;
    std::vector<UpcomingTurn> turns;
    std::optional<Forecasts> forecasts;  // Worked out at the first draw of each choice.
};

BattleScene::BattleScene(Stage& stage, const Clash& clash, OnEnd on_end)
    : Scene(stage),
      clash_(clash),
      on_end_(std::move(on_end)),
      bag_before_(stage.state.items),
      battle_(begin_battle(stage.content, stage.state, clash, stage.settings.difficulty)) {
    open();
}

BattleScene::~BattleScene() = default;

void BattleScene::open() {
    const EncounterData& encounter = stage_.content.encounters[clash_.encounter];
    stage_.play_music(encounter.music.empty() ? stage_.content.story.battle_music : encounter.music);
    auto_rolls_ = Random{~stage_.state.world.random.state};
    ending_ = Ending::not_yet;
    show_ = std::make_unique<Show>(stage_);
    show_->turns = upcoming_turns(battle_);
    Troupe& troupe = show_->troupe;
    troupe.match(battle_);
    for (const Seat seat : battle_.seated() - battle_.living()) troupe[seat].ticks_gone = 1000;
    troupe.then(30);
    if (!encounter.can_flee && !encounter.music.empty()) {
        troupe.then(70, [this, &troupe] {
            troupe.announce(battle_.name_of(first_enemy_seat));
            troupe[first_enemy_seat].strike_pose("cast", 60);
            troupe.shake_ticks = 40;
            stage_.play_sound("boss_roar");
        });
    }
    if (clash_.advantage != Advantage::none) {
        troupe.then(40, [this, &troupe] {
            troupe.announce(clash_.advantage == Advantage::heroes ? "First strike!" : "Ambush!");
        });
    }
}

std::string BattleScene::name() const { return Scene::name() + "_" + stage_.content.encounters[clash_.encounter].id; }

const Menu* BattleScene::menu() const { return show_->commander ? show_->commander->menu() : nullptr; }

BattlePrompt BattleScene::prompt() const { return show_->commander ? show_->commander->prompt() : BattlePrompt::none; }

Seats BattleScene::aim() const { return show_->commander ? show_->commander->aim() : Seats{}; }

void BattleScene::reload() {
    battle_.refresh();
    show_->commander.reset();
    show_->troupe.match(battle_);
}

void BattleScene::tick(const Controls& controls) {
    read_switches(controls);
    if (show_->commander) {
        show_->troupe.tick();
        if (const std::optional<Command> command = show_->commander->operate(controls, show_->view)) play(*command);
        return;
    }
    for (int step = 0; step < stage_.settings.battle_speed && !show_->commander && ending_ != Ending::shown; ++step) {
        show_->troupe.tick();
        if (!show_->troupe.is_busy()) carry_on();
    }
}

void BattleScene::read_switches(const Controls& controls) {
    if (controls.pressed(Button::battle_speed)) {
        const auto faster = std::ranges::upper_bound(battle_speeds, stage_.settings.battle_speed);
        stage_.settings.battle_speed = faster == battle_speeds.end() ? battle_speeds.front() : *faster;
        stage_.play_sound("cursor");
        stage_.save_settings();
    }
    if (controls.pressed(Button::auto_battle) || (automatic_ && controls.pressed(Button::cancel))) {
        automatic_ = !automatic_;
        stage_.play_sound(automatic_ ? "confirm" : "cancel");
        show_->commander.reset();
    }
}

void BattleScene::carry_on() {
    if (battle_.over()) return finish();
    show_->turns = upcoming_turns(battle_);
    if (battle_.state() != BattleState::player_choice) return play({});
    if (automatic_) return play(AIController::choose(battle_, battle_.actor(), auto_rolls_));
    show_->commander.emplace(stage_, battle_, show_->troupe.enemy_line());
    show_->forecasts.reset();
}

void BattleScene::play(const Command& command) {
    show_->commander.reset();
    choreograph(stage_, show_->troupe, battle_, play_turn(battle_, stage_.state, command));
    expect_enemies(stage_, battle_);
}

void BattleScene::finish() {
    Troupe& troupe = show_->troupe;
    const BattleState outcome = battle_.state();
    if (ending_ == Ending::not_yet) {
        ending_ = Ending::playing;
        troupe.then(outcome == BattleState::victory ? 14 : 0);
        troupe.then(outcome == BattleState::defeat ? 60 : 36, [this, &troupe, outcome] {
            if (outcome == BattleState::escaped) stage_.play_sound("flee");
            if (outcome != BattleState::escaped)
                stage_.play_music(outcome == BattleState::victory ? "victory" : "defeat", MusicMode::once);
            // Monsters gloat with their casting pose.
            for (const Seat seat : battle_.living() & Seats::enemies()) troupe[seat].strike_pose("cast");
            for (const Seat seat : battle_.living() & Seats::heroes()) {
                troupe[seat].strike_pose("victory");
                troupe[seat].shown.fled = outcome == BattleState::escaped;
            }
        });
        return;
    }
    ending_ = Ending::shown;
    if (outcome == BattleState::defeat)
        return stage_.scenes.push(std::make_unique<GameOverScene>(stage_, [this] { retry(); }));
    const Spoils spoils = conclude_battle(battle_, stage_.state);
    if (outcome == BattleState::escaped) return take_focus();
    stage_.scenes.push(std::make_unique<VictoryScene>(stage_, spoils, [&troupe] { troupe.tick(); }));
}

void BattleScene::take_focus() {
    if (ending_ != Ending::shown) return;
    expect_map(stage_, stage_.state.world.map, stage_.state);
    stage_.scenes.behind(Curtain::fade,
                         [on_end = on_end_, won = battle_.state() == BattleState::victory] { on_end(won); });
}

void BattleScene::retry() {
    // Healed, or a party that came in spent could never get out. What was learned stays learned, and the dice move on.
    heal_fully(stage_.content, stage_.state.party);
    stage_.state.items = bag_before_;
    battle_ = begin_battle(stage_.content, stage_.state, clash_, stage_.settings.difficulty);
    automatic_ = false;
    open();
}

void BattleScene::draw(const Painter& painter) {
    Show& show = *show_;
    const Seat chooser = show.commander ? battle_.actor() : no_seat;
    show.view.draw(painter, backdrop_of(stage_, clash_.encounter), chooser, aim());
    if (ending_ == Ending::shown) return;

    if (show.commander && !show.forecasts) {
        show.forecasts.emplace();
        for (const Seat seat : battle_.living() & Seats::enemies())
            (*show.forecasts)[seat] = forecast_for(battle_, stage_.state, seat);
    }
    const BattleHud hud{stage_, painter, show.troupe, show.view};
    hud.draw_tags(show.commander ? *show.forecasts : Forecasts{});
    show.view.draw_effects(painter);
    if (ending_ == Ending::not_yet) hud.draw_turn_order(show.turns, aim());
    hud.draw_gauge_and_keys(automatic_);
    hud.draw_party(chooser, aim());
    if (show.commander) {
        show.commander->draw(hud, *show.forecasts);
    } else {
        hud.draw_round(battle_.round(), battle_.actor());
        hud.draw_banner();
    }
    show.view.draw_numbers_and_words(painter);
}

}  // namespace glimmerdeep
