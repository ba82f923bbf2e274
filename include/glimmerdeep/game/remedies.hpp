// Items and healing skills, used from the menu between battles.
#pragma once

#include "glimmerdeep/content/skill.hpp"
#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep {

/// An item, or a skill that a hero casts with its own MP. Heroes are places in the party.
struct Remedy {
    SkillId skill;
    ItemId item;
    int caster = 0;
};

bool works_outside_battle(const SkillData& skill);
/// Whether it can be paid for and would do that hero some good. A group remedy asks this of anyone.
bool would_help(const Content& content, const GameState& state, const Remedy& remedy, int patient);
/// False, with nothing spent, when it would not help.
bool use_remedy(const Content& content, GameState& state, const Remedy& remedy, int patient);

}  // namespace glimmerdeep
