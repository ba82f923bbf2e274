// Joins the field to the battle: what the party brings into a fight, learns in it and takes away.
#pragma once

#include "glimmerdeep/battle/battle.hpp"
#include "glimmerdeep/game/game_state.hpp"
#include "glimmerdeep/game/settings.hpp"
#include "glimmerdeep/world/field_report.hpp"

namespace glimmerdeep {

/// Field damage never takes a hero's last HP.
void apply_field_report(const Content& content, GameState& state, const FieldReport& report);

Battle begin_battle(const Content& content, GameState& state, const Clash& clash, Difficulty difficulty);
/// Plays the next turn, with `command` if a hero is choosing. It uses up items and fills the bestiary.
BattleLog play_turn(Battle& battle, GameState& state, const Command& command = {});

struct Spoils {
    Rewards rewards;
    Party before;  ///< As the last blow left it, before any XP.
};
/// After a victory or an escape; only a victory has rewards.
Spoils conclude_battle(const Battle& battle, GameState& state);

}  // namespace glimmerdeep
