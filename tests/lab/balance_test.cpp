// The shipped fights stay fair. `glimmerdeep balance` shows the figures behind a failure here.
#include <set>

#include <catch2/catch.hpp>

#include "glimmerdeep/lab/cast.hpp"
#include "glimmerdeep/lab/survey.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

TEST_CASE("every shipped group is within the bands of a fair fight at its level", "[lab][shipped]") {
    const Content& content = shipped();
    const SurveyPlan plan{.party = whole_cast(content), .battles = 400, .threads = 2};
    REQUIRE(plan.party.size() == 3);
    for (const GroupSurvey& group : survey_balance(content, plan).groups) {
        INFO(content.encounters[group.encounter].id);
        CHECK(group.tactics.draws == 0);
        if (group.expert) {
            CHECK(group.attack.wins.value < fair::most_boss_wins_by_attack);
            CHECK(group.expert->wins.high > fair::least_boss_wins_by_expert);  // it fights too few to be exact
        } else {
            CHECK(group.tactics.wins.value >= fair::least_wins);
            CHECK(std::max(group.tactics.cost.hp, group.tactics.cost.mp) >= fair::least_cost);
            CHECK(group.tactics.rounds >= fair::least_rounds);
            CHECK(group.tactics.rounds <= fair::most_rounds);
        }
    }
}

TEST_CASE("shipped monsters use every mind, role and condition", "[lab][shipped]") {
    std::set<AiType> personalities;
    std::set<Role> roles;
    std::set<ConditionType> conditions;
    int scorers = 0;
    for (const EnemyData& enemy : shipped().enemies) {
        if (enemy.tactics) roles.insert(enemy.tactics->role);
        if (!enemy.tactics && !enemy.known_skills.empty()) ++scorers;
        if (!enemy.tactics && enemy.known_skills.empty() && enemy.action_patterns.empty())
            personalities.insert(enemy.ai_type);
        for (const ActionPattern& pattern : enemy.action_patterns) {
            conditions.insert(pattern.condition.type);
            for (const Condition& part : pattern.condition.all_of) conditions.insert(part.type);
        }
    }
    CHECK(personalities.size() == 3);
    CHECK(roles.size() == 4);
    CHECK(conditions.size() == static_cast<int>(ConditionType::all_of) + 1);
    CHECK(scorers > 0);
}

TEST_CASE("a guarding front-liner is no answer to half of the shipped groups", "[lab][shipped]") {
    const Content& content = shipped();
    const auto gets_past = [&](SkillId skill) {
        const Move move = content.skills[skill];
        return move.is(trait::damage) && move.is(trait::magical | trait::breaks_guard);
    };
    const auto threatens = [&](EnemyId id) {
        const EnemyData& enemy = content.enemies[id];
        return enemy.reach == Reach::long_range || std::ranges::any_of(enemy.known_skills, gets_past) ||
               std::ranges::any_of(enemy.action_patterns, gets_past, &ActionPattern::skill_id);
    };
    const auto is_threat = [&](const EncounterData& group) { return std::ranges::any_of(group.enemies, threatens); };
    CHECK(2 * std::ranges::count_if(content.encounters, is_threat) >= content.encounters.size());
}

}  // namespace glimmerdeep::test
