// The bot plays the shipped game from the title to the credits.
#include "support/playthrough.hpp"

#include <numeric>

#include <catch2/catch.hpp>

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/game/equipment.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "support/player.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

TEST_CASE("The bot finishes a game of at least 45 minutes, with its first fight in the first three", "[playthrough]") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    const auto [result, state] = play_through({seed});
    CAPTURE(seed, result.problem);
    REQUIRE(result.finished);
    CHECK(result.ticks >= 45 * 60 * ticks_per_second);
    CHECK(result.first_fight_at < 3 * 60 * ticks_per_second);
    CHECK(current_goal(shipped().story.goals, state.world.flags) == nullptr);

    std::vector<int> ordinary;
    for (const FightRecord& fight : result.fights) {
        if (shipped().encounters[fight.encounter].can_flee) ordinary.push_back(fight.ticks);
    }
    CHECK(std::reduce(ordinary.begin(), ordinary.end()) < std::ssize(ordinary) * 40 * ticks_per_second);
}

TEST_CASE("The bot finishes every side quest", "[playthrough]") {
    const auto [result, state] = play_through({.seed = 4, .side_quests = true});
    CAPTURE(result.problem);
    REQUIRE(result.finished);
    REQUIRE(shipped().quests.size() >= 3);
    for (const QuestData& quest : shipped().quests) CHECK(current_goal(quest.goals, state.world.flags) == nullptr);
}

TEST_CASE("The bot finishes with random battles off", "[playthrough]") {
    const auto [result, state] = play_through({.seed = 5}, 0);
    CAPTURE(result.problem);
    CHECK(result.finished);
    CHECK(state.world.steps == StepCounter{});
}

TEST_CASE("Saving and reloading at every chance ends in the same state as playing straight through", "[playthrough]") {
    auto [straight, expected] = play_through({.seed = 6});
    auto [broken_up, state] = play_through({.seed = 6, .reloads = true});
    REQUIRE(broken_up.finished);
    CHECK(broken_up.reloads > 15);
    state.play_ticks = expected.play_ticks;
    CHECK(encode_save(shipped(), state) == encode_save(shipped(), expected));
}

TEST_CASE_METHOD(Player, "The bot does without a better sword when the bag has no room for the old one", "[bot]") {
    mod.write("items/stick.json", R"({"slot": "weapon"})");
    mod.write("items/sabre.json", R"({"slot": "weapon", "bonus": {"attack": 9}})");
    mod.write("enemies/crystal_guardian.json", R"({"max_hp": 1})");
    launch();
    choose("New Game");
    const Table<ItemData>& items = stage().content.items;
    GameState& state = stage().state;
    for (Hero& hero : state.party) hero = wearing(hero, GearSlot::weapon, items.find("stick"));
    state.items = {{"stick", most_of_an_item}, {"sabre", 1}};
    CHECK(autoplay(stage(), {}, [&] { return !state.world.flags.contains("yard_won"); }).problem.empty());
    CHECK(state.items.contains("sabre"));
}

TEST_CASE("A goal that cannot be reached ends autoplay with the reason", "[bot]") {
    const TempFolder mod;
    mod.write("events/yard_boss.json", R"({"steps": []})");
    const CommandResult result =
        run({"autoplay", "--data", fixture("classic"), "--data", fixture("yard"), "--data", mod.path(), "--json"});
    CHECK(result.status == 1);
    CHECK_THAT(result.out, Catch::Contains(R"("finished": false)"));
    CHECK_THAT(result.err, Catch::Contains(R"(made no progress with "gate" (until yard_won))"));
}

}  // namespace glimmerdeep::test
