#include "glimmerdeep/battle/habits.hpp"

#include <unordered_map>

#include <catch2/catch.hpp>

#include "support/arena.hpp"
#include "support/random_game.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

/// Fights one battle many times, and calls `look(battle)` before each turn.
template <class Look>
void refight(const Content& content, const BattleSetup& setup, int times, Look look) {
    const Battle start(content, setup);
    Random seeds = setup.random;
    for (int time = 0; time < times; ++time) {
        Battle battle = start;
        battle.reseed(seeds.fork());
        Dice dice(seeds.fork());
        for (BattleLog log; battle.goes_on_within(12); log.clear()) {
            look(battle);
            battle.advance(log);
            if (battle.state() == BattleState::player_choice)
                battle.submit(decide(battle, battle.actor(), dice).command, log);
        }
    }
}

/// How often a situation came again with other odds than at first.
int count_mix_ups(const Content& content, const BattleSetup& setup) {
    std::unordered_map<Marks, std::vector<Oddment>> first_odds;
    int mix_ups = 0;
    refight(content, setup, 6, [&](const Battle& battle) {
        for (const Seat seat : battle.living()) {
            const std::vector<Oddment> odds = intents_of(battle, seat);
            mix_ups += first_odds.try_emplace(situation_of(battle, seat), odds).first->second != odds;
        }
    });
    return mix_ups;
}

}  // namespace

TEST_CASE("a situation covers all that a mind's odds depend on", "[battle][mind]") {
    for (int seed = 0; seed < 1500; ++seed) {
        INFO("seed " << seed);
        const RandomGame game(seed);
        REQUIRE(count_mix_ups(game.content, game.setup) == 0);
        if (seed < 200) REQUIRE(count_mix_ups(shipped(), random_fight(shipped(), seed)) == 0);
    }
}

TEST_CASE("a foe with no room for another status is a new situation, and other statuses are not", "[battle][mind]") {
    Arena arena;
    const SkillId curse = arena.add_curse(arena.add(StatusData{}));
    std::vector<StatusId> others(6);
    for (StatusId& other : others) other = arena.add(StatusData{});
    arena.add_hero();
    arena.add_enemy().action_patterns = {{curse}};
    Battle& battle = arena.start();
    const Marks at_first = situation_of(battle, foe);
    for (const StatusId other : others) {
        CHECK(situation_of(battle, foe) == at_first);
        battle.stage_status(0, other);
    }
    CHECK(situation_of(battle, foe) != at_first);
}

TEST_CASE("habits choose as a fresh mind does, roll for roll, also as they grow and forget", "[battle][mind]") {
    std::size_t most_situations = 0;
    for (int seed = 0; seed < 40; ++seed) {
        INFO("seed " << seed);
        const RandomGame game(seed);
        Habits habits(seed % 2 == 0 ? 32768 : 50);
        Dice dice(game.setup.random);
        std::unordered_map<Marks, int> met;
        int slips = 0;
        refight(game.content, game.setup, 50, [&](const Battle& battle) {
            for (const Seat seat : battle.living()) {
                Dice same = dice;
                slips += habits.choose(battle, seat, dice).command != decide(battle, seat, same).command;
                ++met[situation_of(battle, seat)];
            }
        });
        CHECK(slips == 0);
        if (seed % 2 == 0) most_situations = std::max(most_situations, met.size());
    }
    CHECK(most_situations > 1024);
}

TEST_CASE("a share of HP is below a decimal fraction exactly when it is on paper", "[battle]") {
    int wrong = 0;
    for (int percent = 0; percent <= 100; ++percent) {
        for (const int whole : {1, 3, 7, 10, 30, 100, 999, 1000, hp_limit}) {
            const int edge = static_cast<int>(std::int64_t{percent} * whole / 100);
            for (int part = std::max(0, edge - 1); part <= edge + 1; ++part) {
                wrong += Share(percent / 100.0).exceeds(part, whole) !=
                         (std::int64_t{part} * 100 < std::int64_t{percent} * whole);
            }
        }
    }
    CHECK(wrong == 0);
}

}  // namespace glimmerdeep::test
