// What battlers can do, and what it leaves behind: skills, elements and statuses.
#pragma once

#include <string>
#include <vector>

#include "glimmerdeep/content/ids.hpp"
#include "glimmerdeep/content/traits.hpp"

namespace glimmerdeep {

struct ElementData {
    std::string id;
    std::string display_name;
    std::string icon;
};

/// Data files write the first five; the others belong to the built-in skills.
enum class SkillType : std::uint8_t { damage, healing, buff, debuff, summon, defend, flee, step_forward };
/// `fixed` ignores both sides' stats, as a potion or a thrown flask does.
enum class SkillKind : std::uint8_t { physical, magical, fixed };
enum class SkillTarget : std::uint8_t { foe, ally, all_foes, all_allies, self, fallen_ally };

struct SkillData {
    std::string id;
    std::string display_name;
    std::string description;
    SkillType type = SkillType::damage;
    SkillKind kind = SkillKind::physical;
    SkillTarget target = SkillTarget::foe;
    int power = 0;
    int mp_cost = 0;
    ElementId element;
    StatusId status_effect_id;
    double status_chance = 1;
    int cast_turns = 0;
    double hit_chance = 1;
    double critical_chance = 0;
    bool breaks_guard = false;
    double recoil = 0;  ///< The share of its own max HP that the user loses.
    int restores_mp = 0;
    std::vector<StatusId> cures;
    EnemyId summons;
    /// A technique: both heroes must be able to act, and it is paid for in Resonance.
    std::vector<CharacterId> partners;
    int resonance_cost = 0;

    std::string cast_text;  ///< Follows the caster's name while it casts: "is gathering light".
    std::string icon;
    std::string effect;
    std::string sound;

    Traits traits = traits_of(*this);  ///< Whoever changes a skill after making it works these out again.
};

/// These always exist, at these indices.
constexpr SkillId attack_skill{0};
constexpr SkillId defend_skill{1};
constexpr SkillId flee_skill{2};
constexpr SkillId step_forward_skill{3};

struct StatusData {
    std::string id;
    std::string display_name;
    std::string description;
    std::string icon;
    bool harmful = true;
    int turns = 3;
    double hp_per_turn = 0;  ///< A share of max HP; negative hurts.
    bool skips_turn = false;
    bool ends_on_damage = false;
    bool blocks_magic = false;
    double hit_rate = 1;  ///< Multiplies the hit chance of the bearer's physical skills.
    double counter_chance = 0;
    double attack_rate = 1;
    double defense_rate = 1;
    double speed_rate = 1;
    double magic_rate = 1;
    double magic_defense_rate = 1;
};

}  // namespace glimmerdeep
