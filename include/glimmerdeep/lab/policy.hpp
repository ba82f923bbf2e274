// Stand-ins for the player: ways to command the heroes when nobody is at the keys.
#pragma once

#include <array>
#include <string_view>

#include "glimmerdeep/battle/habits.hpp"

namespace glimmerdeep {

enum class Policy : std::uint8_t { attack, flee, tactics, expert };
constexpr std::array<std::string_view, 4> policy_names{"attack", "flee", "tactics", "expert"};

constexpr std::string_view name_of(Policy policy) { return policy_names[static_cast<int>(policy)]; }

/// The choosing hero attacks the lowest-slot enemy in reach.
inline Command attack_command(const Battle& battle) {
    return {attack_skill, Standpoint(battle, battle.actor()).foes_in_reach(battle.move(attack_skill)).first()};
}

/// Tries each sensible command on copies of the battle that roll from `dice`, never from the battle's own generator.
/// It uses no items and never flees.
Command expert_command(const Battle& battle, Habits& habits, Dice& dice);

/// For the choosing hero.
inline Deed follow_policy(Policy policy, const Battle& battle, Habits& habits, Dice& dice) {
    if (policy == Policy::tactics) return habits.choose(battle, battle.actor(), dice);
    const auto ask_expert = [&] { return expert_command(battle, habits, dice); };
    if (policy == Policy::expert) return deed_for(battle, battle.actor(), as_one_function(ask_expert));
    const bool flees = policy == Policy::flee && battle.can_flee();
    return deed_for(battle, battle.actor(), flees ? Command{flee_skill} : attack_command(battle));
}

}  // namespace glimmerdeep
