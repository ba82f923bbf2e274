// How a battler chooses, as its data file describes it.
#pragma once

#include <string_view>
#include <vector>

#include "glimmerdeep/content/ids.hpp"

namespace glimmerdeep {

enum class AiType : std::uint8_t { aggressive, cautious, balanced };
enum class Targeting : std::uint8_t { random, weakest, strongest, closest, farthest, mages };

enum class ConditionType : std::uint8_t {
    always,
    self_hp_below,
    ally_hp_below,
    target_has_status,
    target_lacks_status,
    turn_count_greater_than,
    every_n_rounds,
    once,
    allies_alive_below,
    allies_alive_above,
    all_of,
};

struct Condition {
    ConditionType type = ConditionType::always;
    double value = 0;
    StatusId status;
    std::vector<Condition> all_of;
};

constexpr int max_patterns = 32;
constexpr int max_known_skills = 32;

struct ActionPattern {
    SkillId skill_id;
    double rating = 1;
    Condition condition;
};

struct UtilityWeights {
    double damage = 50;
    double weakness = 40;
    double finishing = 30;
    double healing = 100;
    double debuff = 60;
    double buff = 45;
    double summon = 55;
    double defend = 20;
    double flee = 10;
    double noise = 10;
};

enum class Role : std::uint8_t { melee, ranged, mage, healer };
enum class AttackMethod : std::uint8_t { normal, few, balanced, frontal };
enum class DefenseMethod : std::uint8_t { never, rarely, often, when_hurt };

struct Tactics {
    Role role = Role::melee;
    Targeting targeting = Targeting::random;
    AttackMethod attack_method = AttackMethod::balanced;
    DefenseMethod defense_method = DefenseMethod::never;

    bool operator==(const Tactics&) const = default;
};

/// What data files call the values of these enums, in their order.
namespace mind_words {
constexpr std::string_view ai_type = "aggressive cautious balanced";
constexpr std::string_view targeting = "random weakest strongest closest farthest mages";
constexpr std::string_view role = "melee ranged mage healer";
constexpr std::string_view condition =
    "ALWAYS SELF_HP_BELOW ALLY_HP_BELOW TARGET_HAS_STATUS TARGET_LACKS_STATUS TURN_COUNT_GREATER_THAN EVERY_N_ROUNDS "
    "ONCE ALLIES_ALIVE_BELOW ALLIES_ALIVE_ABOVE ALL_OF";
}  // namespace mind_words

}  // namespace glimmerdeep
