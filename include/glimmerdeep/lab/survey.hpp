// The balance of the whole game: every group at every level, every zone without a rest, and what stands out.
#pragma once

#include <optional>

#include "glimmerdeep/lab/simulator.hpp"
#include "glimmerdeep/lab/statistics.hpp"

namespace glimmerdeep {

/// What a fair fight looks like at the level that it is meant for.
namespace fair {
constexpr double least_wins = 0.95;
constexpr double least_rounds = 2;
constexpr double most_rounds = 5;
constexpr double least_cost = 0.1;  ///< Of the party's HP, or else of its MP.
constexpr double most_boss_wins_by_attack = 0.15;
constexpr double least_boss_wins_by_expert = 0.9;
}  // namespace fair

struct SurveyPlan {
    Party party;                  ///< It is tried at every level, whatever its own.
    std::int64_t battles = 1000;  ///< For each group and level. The expert fights a twentieth as many.
    std::uint64_t seed = 1;
    int threads = 1;
};

struct Reading {
    Measure wins;
    double draws = 0;
    double rounds = 0;
    Cost cost;
};

struct GroupSurvey {
    EncounterId encounter;
    std::vector<Reading> by_level;  ///< With the policy `tactics`, one for each of Survey::levels.
    /// The group's own `level`, or else the first at which `tactics` wins enough.
    int level = 1;
    Reading tactics;
    Reading attack;
    std::optional<Reading> expert;  ///< For bosses.
};

/// How often an enemy's skills landed, over all its groups. Its later forms count as itself.
struct MoveMix {
    EnemyId enemy;
    std::vector<std::pair<SkillId, std::int64_t>> uses;  ///< Commonest first.
};

/// The party after a fight, as shares of those that set out and of their full HP and MP.
struct Wear {
    double standing = 0;
    double hp = 0;
    double mp = 0;
};

struct ZoneSurvey {
    ZoneId zone;
    int level = 1;
    double steps_per_fight = 0;
    double xp_per_fight = 0;
    std::vector<Wear> wear;  ///< Fight after fight, with no rest, items or level-ups.
};

struct Outlier {
    std::string subject;
    std::string finding;
    double gravity = 0;  ///< How far off, from 0 to 1.
};

struct Survey {
    SurveyPlan plan;
    std::vector<int> levels;
    std::vector<GroupSurvey> groups;  ///< By level.
    std::vector<MoveMix> moves;
    std::vector<ZoneSurvey> zones;  ///< By level; those that can start a battle.
    std::vector<Outlier> outliers;  ///< Gravest first.
};

Survey survey_balance(const Content& content, const SurveyPlan& plan);
std::vector<Outlier> outliers_of(const Content& content, const Survey& survey);

/// An enemy and its later forms, each once.
std::vector<EnemyId> forms_of(const Content& content, EnemyId enemy);

}  // namespace glimmerdeep
