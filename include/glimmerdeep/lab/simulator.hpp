// Fights one battle many times over and adds up what happened. Battle n of a seed is the same on any thread, and the
// totals are whole numbers, so the result does not depend on how the work was shared.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "glimmerdeep/lab/policy.hpp"

namespace glimmerdeep {

/// A battle that is not over after this round is a draw.
constexpr int last_simulated_round = 200;

struct Trial {
    Party party;
    EncounterId encounter;
    Policy policy = Policy::tactics;
    std::int64_t battles = 1;
    std::uint64_t seed = 1;
    int threads = 1;
};

struct BattlerTally {
    std::string name;  ///< Empty for a seat that nobody took.
    std::int64_t hp_left = 0;
    std::int64_t mp_left = 0;
    std::vector<std::int64_t> skills;                ///< Times that each landed, by skill index.
    std::array<std::int64_t, seat_count> targets{};  ///< Times that a skill for one target was aimed at each seat.

    bool operator==(const BattlerTally&) const = default;
};

struct Tally {
    std::int64_t battles = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t escapes = 0;
    std::int64_t draws = 0;
    std::int64_t actions = 0;
    std::int64_t rounds = 0;
    std::int64_t rounds_squared = 0;
    std::vector<std::int64_t> drops;  ///< By item index.
    std::array<BattlerTally, seat_count> battlers;

    double per_battle(std::int64_t total) const { return static_cast<double>(total) / static_cast<double>(battles); }
    bool operator==(const Tally&) const = default;
};

/// Called on the caller's thread with the share of the work that is done.
using Progress = std::function<void(double)>;

Tally simulate(const Content& content, const Trial& trial, const Progress& progress = {});

/// Shares of the party's full HP and MP that a battle costs on average.
struct Cost {
    double hp = 0;
    double mp = 0;
};
Cost cost_of(const Trial& trial, const Tally& tally);

/// Plays a battle to its end through the same door as the game does, and shows `watch` the events of each turn.
void play_battle(Battle& battle, Policy policy, Dice dice, const std::function<void(const BattleLog&)>& watch = {});

/// Gives a battle that has not begun the rolls of battle `number` of a seed; returns the rolls for its policy.
inline Dice seed_battle(Battle& battle, std::uint64_t seed, std::int64_t number) {
    Random seeds{Random{seed}.next() + static_cast<std::uint64_t>(number)};
    battle.reseed(seeds.fork());
    return Dice(seeds.fork());
}

}  // namespace glimmerdeep
