// Legal data that no designer would write: every field of every kind, drawn at random.
#pragma once

#include "glimmerdeep/battle/battle.hpp"

namespace glimmerdeep::test {

struct RandomGame {
    explicit RandomGame(std::uint64_t seed);

    Content content;
    BattleSetup setup;
};

}  // namespace glimmerdeep::test
