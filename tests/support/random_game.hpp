// Battles drawn at random.
#pragma once

#include "glimmerdeep/battle/battle.hpp"

namespace glimmerdeep::test {

/// Legal data that no designer would write: every field of every kind, drawn at random.
struct RandomGame {
    explicit RandomGame(std::uint64_t seed);

    Content content;
    BattleSetup setup;
};

/// Any of the data's heroes, with any level, gear, wounds and habits, against any of its groups.
BattleSetup random_fight(const Content& content, std::uint64_t seed);

}  // namespace glimmerdeep::test
