// What a battler's data comes to, worked out before the battle so that no turn has to.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "glimmerdeep/battle/concerns.hpp"
#include "glimmerdeep/battle/hero.hpp"
#include "glimmerdeep/battle/move.hpp"
#include "glimmerdeep/battle/per_id.hpp"
#include "glimmerdeep/battle/small_set.hpp"

namespace glimmerdeep {

enum class MindKind : std::uint8_t { personality, patterns, utility, tactics };

/// A skill that a mind may choose.
struct Ploy {
    Move move;
    SkillId skill;
    double weight = 1;              ///< A pattern's rating, or how well the skill suits a tactician's role.
    double weight_on_weakness = 1;  ///< A tactician's, where one of the targets is weak to the skill.

    // Only for a pattern.
    int place = 0;
    ConditionType condition_type{};
    std::vector<Condition> gates;  ///< The parts of its condition: see conditions.hpp.
    std::vector<Condition> filters;
};

/// Places in a list of ploys.
struct Places : SmallSet<Places> {
    using SmallSet::SmallSet;
};
static_assert(max_patterns <= Places::capacity && max_known_skills <= Places::capacity);

/// The chance to Defend, which holds always, or only while the share of HP is below `below`.
struct Wariness {
    double chance = 0;
    std::optional<Share> below;
};

struct Profile {
    const BattlerData* data = nullptr;
    Stats stats;  ///< With growth, equipment and the difficulty.
    PerId<ElementId, double> element_rates;
    PerId<StatusId, double> status_rates;
    std::vector<SkillId> skills;  ///< All that it has learned, knows or has a pattern for.

    MindKind mind = MindKind::tactics;
    Role role = Role::melee;
    Targeting targeting = Targeting::random;
    Wariness wariness;
    Share heal_below{1};          ///< A wound counts when it leaves less than this.
    double skill_share = 0;       ///< Of a tactician's turns.
    std::vector<Ploy> ploys;      ///< Its patterns, or the skills that it scores or that its tactics draw from.
    std::vector<Ploy> first_aid;  ///< What a healer tries before all else.
    Places once_patterns{};
    Concerns concerns;
};

/// The profiles of everyone who can take part in one battle. The battle's copies share them.
class Profiles {
public:
    /// Covers `enemies`, their later forms and all that they summon.
    Profiles(const Content& content, const Party& party, std::vector<EnemyId> enemies, double enemy_might);

    const Party& party() const { return party_; }
    double enemy_might() const { return enemy_might_; }
    const Profile& of_hero(int slot) const { return heroes_[slot]; }
    const Profile& of_enemy(EnemyId enemy) const { return enemies_.at(enemy); }

private:
    Party party_;
    double enemy_might_;
    std::vector<Profile> heroes_;
    std::map<EnemyId, Profile> enemies_;
};

}  // namespace glimmerdeep
