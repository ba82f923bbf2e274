#include "glimmerdeep/lab/simulator.hpp"

#include <sstream>

#include <nlohmann/json.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/lab/narrator.hpp"
#include "glimmerdeep/lab/statistics.hpp"
#include "support/arena.hpp"
#include "support/odds.hpp"
#include "support/random_game.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

TEST_CASE("the classic pack gives its exact odds", "[lab]") {
    constexpr int battles = 200'000;
    const auto cases = nlohmann::json::parse(read_file(fixture("classic") / "expected.json"));
    REQUIRE(cases.size() == 8);
    const Content& content = classic();
    for (const auto& expected : cases) {
        INFO(expected);
        const auto policy = std::ranges::find(policy_names, expected["policy"].get<std::string>());
        Trial trial{{},
                    content.encounters.find(expected["encounter"].get<std::string>()),
                    static_cast<Policy>(policy - policy_names.begin()),
                    battles};
        std::istringstream heroes(expected["party"].get<std::string>());
        for (std::string id; std::getline(heroes, id, ',');)
            trial.party.push_back(make_hero(content, content.characters.find(id), 1));
        const Tally tally = simulate(content, trial);
        CHECK(tally.per_battle(tally.wins) == about_chance(expected["wins"], battles));
        CHECK(tally.per_battle(tally.losses) == about_chance(expected["losses"], battles));
        CHECK(tally.per_battle(tally.escapes) == about_chance(expected["escapes"], battles));
        // None of these counts has a standard deviation above 4, so this is 4.5 standard errors or more.
        const auto about = [](double mean) { return Approx(mean).margin(0.04); };
        CHECK(tally.per_battle(tally.rounds) == about(expected["mean_rounds"]));
        for (int place = 0; const auto& means : expected["skills"]) {
            const Seat seat = place < trial.party.size() ? place : foe + place - trial.party.size();
            for (const SkillData& skill : content.skills) {
                const std::int64_t uses = tally.battlers[seat].skills[content.skills.id_of(skill).index];
                if (uses > 0 || means.contains(skill.id)) CHECK(tally.per_battle(uses) == about(means.at(skill.id)));
            }
            ++place;
        }
    }
}

TEST_CASE("seeded battles on fixture data keep their signature", "[lab]") {
    // When a rule changes on purpose, so does this number. A refactoring must leave it alone.
    constexpr std::uint64_t signature = 0xbe3c82cb41025998;
    Content content = load_or_throw({game_folder(), {fixture("minds")}});
    content.rules = {};
    const Party party{make_hero(content, content.characters.find("fencer"), 1),
                      make_hero(content, content.characters.find("sage"), 1)};
    Random hash;
    for (const char* group : {"raiders", "schemer", "lord"}) {
        for (int number = 0; number < 300; ++number) {
            Battle battle(content, {party, content.encounters.find(group)});
            const Dice dice = seed_battle(battle, 1, number);
            play_battle(battle, Policy::tactics, dice, [&](const BattleLog& turn) {
                for (const BattleEvent& event : turn) {
                    for (const int part :
                         {static_cast<int>(event.type), event.actor, event.target, event.amount, event.hp, event.mp}) {
                        hash = {hash.next() ^ static_cast<std::uint64_t>(part)};
                    }
                }
            });
        }
    }
    CHECK(hash.state == signature);
}

TEST_CASE("one seed gives one result on any number of threads", "[lab]") {
    const RandomGame game(GENERATE(range(0, 4)));
    Trial trial{game.setup.party, game.setup.encounter, Policy::tactics, 9000};
    const Tally alone = simulate(game.content, trial);
    trial.threads = 3;
    CHECK(simulate(game.content, trial) == alone);
    CHECK(alone.wins + alone.losses + alone.escapes + alone.draws == trial.battles);
    trial.seed = 2;
    CHECK_FALSE(simulate(game.content, trial) == alone);
}

TEST_CASE("the simulator's battles are the game's, and each can be told", "[lab]") {
    for (int seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        const RandomGame game(seed);
        const Trial trial{game.setup.party, game.setup.encounter, static_cast<Policy>(seed % (seed < 40 ? 4 : 3))};
        Battle battle(game.content, {trial.party, trial.encounter});
        const Dice dice = seed_battle(battle, trial.seed, 0);
        Narrator narrator(battle);
        bool all_told = true;
        play_battle(battle, trial.policy, dice, [&](const BattleLog& turn) {
            for (const BattleEvent& event : turn) all_told &= narrator.tell(event).size() >= 7;
        });
        CHECK(all_told);
        const Tally tally = simulate(game.content, trial);
        CHECK(tally.rounds == battle.round());
        for (const Seat seat : battle.seated()) CHECK(tally.battlers[seat].hp_left == battle[seat].hp);
    }
}

TEST_CASE("a battle that cannot end is a draw after 200 rounds", "[lab]") {
    Arena arena;
    arena.add_hero();
    EnemyData& wall = arena.add_enemy();
    wall.stats.max_hp = hp_limit;
    wall.action_patterns = {{defend_skill}};
    std::vector<double> reports;
    const Tally tally = simulate(arena.content, {arena.start().party(), arena.encounter, Policy::attack, 5000},
                                 [&](double done) { reports.push_back(done); });
    CHECK(tally.draws == 5000);
    CHECK(tally.rounds == 5000 * 200);
    CHECK(tally.actions == 5000 * 400);
    CHECK(reports.back() > 0.5);
}

TEST_CASE("each enemy rolls its own drop", "[lab]") {
    Arena arena;
    const ItemId gem = arena.content.items.put({.id = "gem"});
    arena.add_hero().stats.attack = 200;
    arena.add_enemy().drop_item = gem;
    arena.add_enemy().drop_item = gem;
    const Tally tally = simulate(arena.content, {arena.start().party(), arena.encounter, Policy::attack, 20'000});
    CHECK(tally.per_battle(tally.drops[gem.index]) / 2 == about_chance(0.25, 40'000));
}

TEST_CASE("the expert breaks a deadly cast, without seeing the battle's rolls", "[lab]") {
    Arena arena;
    arena.content.rules.battle = {};
    const SkillId doom = arena.add({.power = 500, .cast_turns = 1});
    const SkillId spark = arena.add({.power = -5, .element = arena.fire});
    arena.add_hero({spark, arena.add({.power = 10})});
    EnemyData& caster = arena.add_enemy();
    caster.action_patterns = {{doom, 1, {ConditionType::once}}};
    caster.element_rates = {{arena.fire, 1.5}};
    Battle& battle = arena.start(1, Opening::enemies_first);
    arena.wait();
    Habits habits;
    Dice dice(Random{});
    CHECK(expert_command(battle, habits, dice) == Command{spark, foe});

    arena.act(spark, foe);
    arena.wait();
    Dice same = dice;
    const Command command = expert_command(battle, habits, dice);
    battle.reseed({GENERATE(5U, 6U, 7U)});
    CHECK(expert_command(battle, habits, same) == command);
}

TEST_CASE("intervals match the textbook's", "[lab]") {
    CHECK(share_of(50, 100).low == Approx(0.4038).margin(1e-4));
    CHECK(share_of(0, 10).low == 0);
    CHECK(share_of(0, 10).high == Approx(0.2775).margin(1e-4));
    CHECK(share_of(10, 10).high == 1);
    CHECK(mean_of(15, 55, 5).high == Approx(3 + 1.96 * std::sqrt(2.5 / 5)).margin(1e-4));
}

}  // namespace glimmerdeep::test
