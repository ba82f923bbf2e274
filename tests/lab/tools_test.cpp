// The designer's four tools, through the command line.
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "glimmerdeep/lab/tuner.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

using Catch::Contains;
CommandResult run_classic(Arguments arguments) {
    arguments.insert(arguments.end(), {"--data", fixture("classic"), "--party", "squire"});
    return run(arguments);
}

nlohmann::json classic_json(Arguments arguments) {
    arguments.emplace_back("--json");
    return nlohmann::json::parse(run_classic(arguments).out);
}

}  // namespace

TEST_CASE("simulate prints a table, a log, and a what-if beside its baseline", "[lab]") {
    CHECK_THAT(run_classic({"simulate", "cave_bats"}).out, Contains("95% interval") && Contains("Cave Bat C"));
    CHECK_THAT(run_classic({"simulate", "boar", "--log"}).out,
               Contains("Round 1\n  Squire uses Attack on Wild Boar.\n      Wild Boar loses"));
    const auto plain = classic_json({"simulate", "cave_bats", "--battles", "2000"});
    const auto changed =
        classic_json({"simulate", "cave_bats", "--battles", "2000", "--set", "enemies.cave_bat.attack=30"});
    CHECK(changed["wins"] == 0);
    CHECK(changed["baseline"]["wins"] == plain["wins"]);
    CHECK(plain["battlers"][1]["targets"]["Squire"] == plain["battlers"][1]["skills"]["attack"]);
}

TEST_CASE("the tools name the cause of a mistake", "[lab]") {
    const auto [arguments, status, message] = GENERATE(table<Arguments, int, std::string>({
        {{"simulate", "cave_bat"}, 2, "did you mean \"cave_bats\""},
        {{"simulate", "golem", "--policy", "atack"}, 2, "did you mean \"attack\""},
        {{"simulate", "golem", "--battles", "0"}, 2, "from 1 to"},
        {{"simulate", "golem", "--party", "aidan"}, 2, "did you mean \"aiden\""},
        {{"simulate", "golem", "--party", "aiden:100"}, 2, "not a level"},
        {{"simulate", "golem", "--party", "aiden,aiden,aiden,aiden,aiden"}, 2, "at most 4"},
        {{"simulate", "golem", "--party", "aiden+potion"}, 2, "cannot equip"},
        {{"simulate", "golem", "--set", "enemies.stone_golem.atack=1"}, 1, "did you mean \"attack\""},
        {{"explain", "golem", "--hp", "bat=3"}, 2, "is not in this battle"},
        {{"explain", "golem", "--hp", "150%"}, 2, "neither"},
        {{"explain", "golem", "--hp", "0"}, 2, "someone standing"},
        {{"explain", "golem", "--form", "2"}, 2, "2 forms"},
        {{"tune", "golem", "enemies.stone_golem.max_hq"}, 2, "did you mean \"max_hp\""},
        {{"tune", "golem", "enemies.stone_golem.display_name"}, 2, "is not a number"},
        {{"tune", "golem", "enemies.stone_golem.max_hp", "--win-rate", "70"}, 2, "a share like 70%"},
    }));
    const CommandResult result = run(arguments);
    CHECK(result.status == status);
    CHECK_THAT(result.err, Contains(message));
    CHECK(result.out.empty());
}

TEST_CASE("explain gives the odds, the rule that fired and those that did not", "[lab]") {
    const auto choices = classic_json({"explain", "shaman"})["battlers"][0]["choices"];
    CHECK(choices == R"([{"skill": "classic_fireball", "target": "Squire", "chance": 0.625},
                         {"skill": "attack", "target": "Squire", "chance": 0.375}])"_json);
    CHECK_THAT(run_classic({"explain", "shaman", "--hp", "30%"}).out, Contains("100.0%  Cure  on Goblin Shaman") &&
                                                                          Contains("(SELF_HP_BELOW 0.4): holds") &&
                                                                          Contains("(ALWAYS): passed over"));
    CHECK_THAT(run_classic({"explain", "shaman", "--hp", "goblin shaman=5", "--mp", "4"}).out,
               Contains("it costs 5 MP, and 4 is left"));
    CHECK_THAT(run_classic({"explain", "shaman", "--status", "silence"}).out, Contains("unusable: silenced"));
    CHECK_THAT(run_classic({"explain", "cave_bats", "--hp", "cave_bat_b=0"}).out, !Contains("Cave Bat B"));
    const auto minds = fixture("minds");
    CHECK_THAT(run_classic({"explain", "lord", "--data", minds, "--round", "3", "--used", "trial_call"}).out,
               Contains("100.0%  trial_storm"));
    CHECK_THAT(run_classic({"explain", "lord", "--data", minds, "--form", "2"}).out,
               Contains("scores 90 = 50 + 40 for a weakness"));
}

TEST_CASE("tune finds a value that simulate confirms, or says that there is none", "[lab]") {
    const auto tuned =
        classic_json({"tune", "boar", "enemies.classic_boar.max_hp", "--win-rate", "50%", "--to", "200"});
    REQUIRE(tuned["found"] == true);
    const auto check = classic_json(
        {"simulate", "boar", "--seed", "9", "--set", "enemies.classic_boar.max_hp=" + tuned["value"].dump()});
    CHECK(check["wins"].get<double>() / check["battles"].get<double>() == Approx(0.5).margin(0.05));

    const CommandResult hopeless =
        run_classic({"tune", "boar", "enemies.classic_boar.gold_reward", "--win-rate", "10%"});
    CHECK(hopeless.status == 1);
    CHECK_THAT(hopeless.out, Contains("No value of enemies.classic_boar.gold_reward"));
}

TEST_CASE("the tuner follows a rate that rises, and reports one that leaps over the goal", "[lab]") {
    const Tuning rising =
        tune({.win_rate = 0.36, .steps_per_unit = 100}, [](double value) { return Measure{value * value}; });
    CHECK(rising.nearest.value == 0.6);
    const Tuning leap = tune({.least = 1, .most = 999}, [](double value) { return Measure{value < 40 ? 0.9 : 0.2}; });
    CHECK_FALSE(leap.meets_goal);
    CHECK((leap.bounds[0].value == 39 && leap.bounds[1].value == 40));
}

TEST_CASE("balance writes one page, outliers first, in which a designer's text stays text", "[lab]") {
    const TempFolder folder;
    folder.write("enemies/titan.json", R"({"name": "<script>{}&", "max_hp": 9000, "attack": 900})");
    folder.write("encounters/titans.json", R"({"enemies": ["titan"], "level": 2})");
    const auto file = folder.path() / "page.html";
    const CommandResult result = run({"balance", "--data", folder.path(), "--battles", "20", "--out", file, "--json"});
    CHECK(nlohmann::json::parse(result.out)["outliers"][0]["subject"] == "titans");
    CHECK_THAT(read_file(file), Contains("<b>titans</b> At level 2, it is too hard") &&
                                    Contains("&#60;script&#62;{}&#38;") && !Contains("<script") && !Contains("http") &&
                                    !Contains("nan%"));
}

}  // namespace glimmerdeep::test
