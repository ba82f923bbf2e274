#include "fuzz/targets.hpp"

#include <catch2/catch.hpp>

#include "glimmerdeep/battle/ai_controller.hpp"
#include "glimmerdeep/game/encounter.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

TEST_CASE("The fuzzer's seeds are accepted whole, and refused when cut short", "[fuzz]") {
    for (const auto& [name, target] : fuzz_targets()) {
        for (const std::string& seed : target.seeds) {
            CAPTURE(name, seed);
            CHECK(target.feed(seed));
            CHECK_FALSE(target.feed(seed.substr(0, seed.size() / 2)));
        }
    }
}

// What extreme values have found in the rules.

TEST_CASE("A skill that has no odds is never picked, even when it is the only one", "[fuzz]") {
    const TempFolder mod;
    mod.write("rules.json", R"({"battle": {"favourite_skill_weight": 0}})");
    mod.write("skills/jab.json", R"({"type": "damage"})");
    mod.write("enemies/imp.json", R"({"known_skills": ["jab"],
        "tactics": {"role": "melee", "attack_method": "frontal", "defense_method": "never"}})");
    mod.write("encounters/imp.json", R"({"enemies": ["imp"]})");
    const Content content = shipped_with(mod);
    GameState state = new_game(content, 1);
    const Battle battle = begin_battle(content, state, {content.encounters.find("imp")}, Difficulty::normal);
    const auto commands = AIController::forecast(battle, *(battle.living() & Seats::enemies()).begin());
    REQUIRE_FALSE(commands.empty());
    for (const LikelyCommand& each : commands) CHECK(each.command.skill == attack_skill);
}

TEST_CASE("A step too short to measure has no direction", "[fuzz]") { CHECK(normalised({1e-30F, 0}) == Vec2{}); }

}  // namespace glimmerdeep::test
