// Those who fight: enemies, the groups they come in, and the characters that heroes are made from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glimmerdeep/content/mind.hpp"

namespace glimmerdeep {

template <class Number>
struct StatBlock {
    Number max_hp = 0;
    Number max_mp = 0;
    Number attack = 0;
    Number defense = 0;
    Number speed = 0;
    Number magic = 0;
    Number magic_defense = 0;

    bool operator==(const StatBlock&) const = default;
};
using Stats = StatBlock<int>;

constexpr int hp_limit = 30'000;
constexpr int stat_limit = 999;

enum class Row : std::uint8_t { front, back };
enum class Reach : std::uint8_t { close, long_range };

template <class Key>
struct Rate {
    Key key;
    double rate = 1;
};

template <class Key>
double rate_for(const std::vector<Rate<Key>>& rates, Key key) {
    for (const auto& entry : rates) {
        if (entry.key == key) return entry.rate;
    }
    return 1;
}

struct BattlerData {
    std::string id;
    std::string display_name;
    std::string sprite;
    Stats stats{.max_hp = 30, .max_mp = 0, .attack = 8, .defense = 3, .speed = 5, .magic = 8, .magic_defense = 3};
    Row row = Row::front;
    Reach reach = Reach::close;
    std::vector<Rate<ElementId>> element_rates;
    std::vector<Rate<StatusId>> status_rates;  ///< Multiplies the chance of catching each status.
    double counter_chance = 0;
    std::optional<Tactics> tactics;
    double heal_below = 1;      ///< Its tactics leave wounds alone until the share of HP is below this.
    std::string attack_effect;  ///< What its plain Attack looks and sounds like.
    std::string attack_sound;
};

struct EnemyData : BattlerData {
    std::string description;  ///< For the bestiary.
    AiType ai_type = AiType::balanced;
    std::optional<Targeting> targeting;  ///< The personality's own where not given.
    std::vector<ActionPattern> action_patterns;
    std::vector<SkillId> known_skills;
    UtilityWeights utility_weights;
    int xp_reward = 10;
    int gold_reward = 5;
    ItemId drop_item;
    double drop_chance = 0.25;
    /// A boss phase: at 0 HP it becomes this enemy, at full strength, instead of dying.
    EnemyId next_form;
    std::string entrance_text;  ///< Shown when another form turns into this one.
};

struct EncounterData {
    std::string id;
    std::vector<EnemyId> enemies;
    double weight = 1;
    bool can_flee = true;
    int level = 0;             ///< For `balance`: the party level that it is meant for; 0 where not given.
    std::optional<bool> boss;  ///< For `balance`. Where not given, a group that cannot be fled from is one.
    std::string music;         ///< The game's battle music where empty.
    std::string backdrop;      ///< The map's where empty.
};

struct LearnedSkill {
    int level = 1;
    SkillId skill_id;
};

struct ExpectedGear {
    int level = 1;
    ItemId item;
};

struct CharacterData : BattlerData {
    StatBlock<double> growth;  ///< Gained each level; fractions add up.
    std::vector<LearnedSkill> skills;
    std::vector<ItemId> equipment;
    std::vector<ExpectedGear> expected_gear;  ///< What a player has found by each level; only `balance` reads it.
};

}  // namespace glimmerdeep
