// Asks the player for one hero's command: an action, perhaps a skill or an item, and then a target.
#pragma once

#include <optional>

#include "battle_hud.hpp"
#include "glimmerdeep/scenes/battle_scene.hpp"
#include "glimmerdeep/scenes/command_help.hpp"

namespace glimmerdeep {

class Commander {
public:
    /// The battle must be waiting for a hero's choice.
    Commander(Stage& stage, const Battle& battle, std::vector<Seat> enemy_line);

    /// The command, once it is complete.
    std::optional<Command> operate(const Controls& controls, const BattleView& view);
    void draw(const BattleHud& hud, const Forecasts& forecasts) const;

    BattlePrompt prompt() const { return prompt_; }
    const Menu* menu() const {
        return prompt_ == BattlePrompt::action ? &actions_ : (prompt_ == BattlePrompt::list ? &list_ : nullptr);
    }
    Seats aim() const;

private:
    BattleAction action() const { return static_cast<BattleAction>(actions_.current().value); }
    bool uses_list() const;
    Command command() const;
    Seats candidates() const;
    std::vector<MenuEntry> entries_for(BattleAction action) const;
    Help help() const;
    /// Where this hero last left the cursor.
    int& memory(std::string_view menu) const;
    int& list_memory() const;
    std::optional<Command> choose_action();
    void begin_aiming();
    void move_aim(Point nudge);
    /// True if the mouse is on someone who can be aimed at.
    bool aim_by_mouse(Point mouse, const BattleView& view);
    Command commit();

    Stage& stage_;
    const Battle& battle_;
    std::vector<Seat> enemy_line_;
    BattlePrompt prompt_ = BattlePrompt::action;
    Menu actions_;
    Menu list_;
    Seat target_ = no_seat;
};

}  // namespace glimmerdeep
