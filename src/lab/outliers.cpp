// Holds a survey to the bands of a fair fight.
#include <set>

#include <fmt/format.h>

#include "glimmerdeep/lab/survey.hpp"

namespace glimmerdeep {
namespace {

void judge_group(const Content& content, const GroupSurvey& group, std::vector<Outlier>& outliers) {
    const auto flag = [&](double gravity, const std::string& finding) {
        if (gravity <= 0) return;
        outliers.push_back({content.encounters[group.encounter].id,
                            fmt::format("At level {}, {}.", group.level, finding), std::min(gravity, 1.0)});
    };
    const auto wins = [](std::string_view verdict, Policy policy, const Reading& reading) {
        return fmt::format("{}: {} wins {:.1f}%", verdict, name_of(policy), reading.wins.value * 100);
    };
    const Reading& usual = group.tactics;
    flag(usual.draws, fmt::format("{:.1f}% of its battles never end", usual.draws * 100));
    if (group.expert) {
        flag(group.attack.wins.value - fair::most_boss_wins_by_attack,
             wins("it is too easy for a boss", Policy::attack, group.attack));
        flag(fair::least_boss_wins_by_expert - group.expert->wins.value,
             wins("it is too hard", Policy::expert, *group.expert));
        return;
    }
    flag(fair::least_wins - usual.wins.value, wins("it is too hard", Policy::tactics, usual));
    const double rounds = std::round(usual.rounds * 10) / 10;  // as it is printed
    flag((rounds - fair::most_rounds) / 10, fmt::format("it drags on for {:.1f} rounds", rounds));
    flag((fair::least_rounds - rounds) / 10, fmt::format("it is over in {:.1f} rounds", rounds));
    flag(fair::least_cost - std::max(usual.cost.hp, usual.cost.mp),
         fmt::format("it costs only {:.0f}% of the party's HP and {:.0f}% of its MP", usual.cost.hp * 100,
                     usual.cost.mp * 100));
}

void judge_moves(const Content& content, const MoveMix& mix, std::vector<Outlier>& outliers) {
    std::set<SkillId> unused;
    for (const EnemyId form : forms_of(content, mix.enemy)) {
        const EnemyData& enemy = content.enemies[form];
        unused.insert(enemy.known_skills.begin(), enemy.known_skills.end());
        for (const ActionPattern& pattern : enemy.action_patterns) unused.insert(pattern.skill_id);
    }
    for (const auto& [skill, count] : mix.uses) unused.erase(skill);
    for (const SkillId skill : unused) {
        outliers.push_back(
            {content.enemies[mix.enemy].id, fmt::format("It never lands {}.", content.skills[skill].display_name)});
    }
}

}  // namespace

std::vector<Outlier> outliers_of(const Content& content, const Survey& survey) {
    std::vector<Outlier> outliers;
    for (const GroupSurvey& group : survey.groups) judge_group(content, group, outliers);
    for (const MoveMix& mix : survey.moves) judge_moves(content, mix, outliers);
    std::ranges::stable_sort(outliers, std::greater{}, &Outlier::gravity);
    return outliers;
}

}  // namespace glimmerdeep
