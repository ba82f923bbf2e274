// A fight on screen: it asks the player for commands, and plays back what the rules make of them.
#pragma once

#include <functional>
#include <memory>

#include "glimmerdeep/battle/battle.hpp"
#include "glimmerdeep/game/game_state.hpp"
#include "glimmerdeep/scenes/scene.hpp"
#include "glimmerdeep/world/field_report.hpp"

namespace glimmerdeep {

/// The values of the first menu's entries. The lists behind them have skill and item indices as values.
enum class BattleAction : std::uint8_t { attack, skill, item, defend, technique, flee };
enum class BattlePrompt : std::uint8_t { none, action, list, target };

class BattleScene : public Scene {
public:
    /// Runs behind a curtain after a victory or an escape, and has to remove this scene. A defeat leads to game over.
    using OnEnd = std::function<void(bool won)>;

    BattleScene(Stage& stage, const Clash& clash, OnEnd on_end);
    ~BattleScene() override;

    Screen screen() const override { return Screen::battle; }
    std::string name() const override;
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    const Menu* menu() const override;
    bool minds_mouse() const override { return prompt() != BattlePrompt::none; }
    void take_focus() override;
    void reload() override;

    const Battle& battle() const { return battle_; }
    BattlePrompt prompt() const;
    /// Whom the pointer is on, while the prompt is for a target.
    Seats aim() const;
    EncounterId encounter() const { return clash_.encounter; }

private:
    struct Show;

    void open();
    void read_switches(const Controls& controls);
    void carry_on();
    void play(const Command& command);
    void finish();
    void retry();

    Clash clash_;
    OnEnd on_end_;
    decltype(GameState::items) bag_before_;
    Battle battle_;
    std::unique_ptr<Show> show_;
    Random auto_rolls_;
    bool automatic_ = false;
    enum class Ending : std::uint8_t { not_yet, playing, shown } ending_ = Ending::not_yet;
};

}  // namespace glimmerdeep
