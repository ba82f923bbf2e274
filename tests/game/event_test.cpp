#include <catch2/catch.hpp>

#include "glimmerdeep/game/event_runner.hpp"
#include "support/odds.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

/// What is said on the way.
std::string transcript(const Steps& steps, GameState& state) {
    EventRunner runner;
    runner.start(steps);
    std::string said;
    while (const std::optional<Step> shown = runner.next(classic(), state)) {
        if (const auto* say = std::get_if<step::Say>(&shown->action)) said += say->text;
    }
    return said;
}

Steps saying(const char* text) { return {{step::Say{text}}}; }

}  // namespace

TEST_CASE("A branch runs in its place, and sees flags set before it", "[events]") {
    const Step branch{step::If{"lit", saying("B"), saying("b")}};
    GameState state;
    CHECK(transcript(
              {saying("a")[0], branch, {step::Set{"lit"}}, branch, {step::Set{"lit", false}}, branch, saying("z")[0]},
              state) == "abBbz");
}

TEST_CASE("Paying takes gold only when there is enough, and items are given, counted and taken", "[events]") {
    const ItemId potion = classic().items.find("potion");
    const Step pay{step::Pay{10, saying("P"), saying("p")}};
    const Step has_two{step::Has{potion, 2, saying("H"), saying("h")}};
    GameState state{.gold = 19};
    CHECK(transcript({pay, pay, {step::Give{potion, 2}}, has_two, {step::Take{potion, 1}}, has_two}, state) == "PpHh");
    CHECK(state.gold == 9);
    CHECK(state.items["potion"] == 1);
}

TEST_CASE("A newcomer joins once, at the leader's level, and growth never lowers anyone", "[events]") {
    const Step squire{step::Join{classic().characters.find("squire")}};
    const Step knight{step::Join{classic().characters.find("knight")}};
    GameState state;
    transcript({squire, {step::Grow{4}}, knight, knight, {step::Grow{2}}}, state);
    REQUIRE(state.party.size() == 2);
    CHECK(std::tuple(state.party[0].level, state.party[0].xp, state.party[1].level) == std::tuple(4, 0, 4));
}

TEST_CASE("Small talk follows its weights, and spends none of the game's rolls", "[events]") {
    GameState state;
    std::string said;
    for (; state.play_ticks < 4000; ++state.play_ticks)
        said += transcript({{step::Chat{{{"a", 3}, {"b", 1}, {"c", 0}}}}}, state);
    CHECK(static_cast<double>(std::ranges::count(said, 'a')) / 4000 == about_chance(0.75, 4000));
    CHECK(std::ranges::count(said, 'c') == 0);
    CHECK(state.world.random == Random{});
}

TEST_CASE("The current goal is the first that is neither done nor optional", "[events]") {
    const std::vector<Goal> goals{{.until = "a"}, {.until = "b", .optional = true}, {.until = "c"}};
    CHECK(current_goal(goals, {}) == goals.data());
    CHECK(current_goal(goals, {"a"}) == &goals[2]);
    CHECK(current_goal(goals, {"a", "c"}) == nullptr);
}

}  // namespace glimmerdeep::test
