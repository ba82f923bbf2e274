#include "soak/puzzle.hpp"

#include <catch2/catch.hpp>

#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

/// The ways into each arrangement from which the goal can no longer be reached.
std::vector<std::vector<std::string>> dead_ends_among(std::vector<Arrangement> all) {
    const auto is_solved = [&](std::size_t index) { return all[index].is_solved; };
    for (bool has_spread = true; std::exchange(has_spread, false);) {
        for (Arrangement& each : all) {
            if (!each.is_solved && std::ranges::any_of(each.leads_to, is_solved)) has_spread = each.is_solved = true;
        }
    }
    std::vector<std::vector<std::string>> ways;
    for (const Arrangement& each : all) {
        if (!each.is_solved) ways.push_back(each.moves);
    }
    return ways;
}

}  // namespace

TEST_CASE("However its levers are worked, each puzzle of the story can still be solved", "[puzzles]") {
    GameState state = new_game(shipped(), 1);
    int puzzles = 0;
    for (const Goal& goal : shipped().story.goals) {
        if (!goal.via.empty()) {
            CAPTURE(goal.until);
            travel(shipped(), state, goal.map, "start");
            const std::vector<Arrangement> all = arrangements_of(shipped(), goal, state);
            const auto dead_ends = dead_ends_among(all);
            CAPTURE(dead_ends);
            REQUIRE(dead_ends.empty());
            const Arrangement& solved = *std::ranges::find_if(all, &Arrangement::is_solved);
            CHECK(solved.moves.size() == goal.via.size() + 1);
            state.world.flags = solved.flags;
            ++puzzles;
        }
        state.world.flags.insert(goal.until);
    }
    CHECK(puzzles == 4);
}

}  // namespace glimmerdeep::test
