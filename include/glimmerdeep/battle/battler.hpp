// One fighter, as it stands in a battle.
#pragma once

#include "glimmerdeep/battle/seats.hpp"
#include "glimmerdeep/content/battler.hpp"
#include "glimmerdeep/core/fixed_vector.hpp"

namespace glimmerdeep {

struct ActiveStatus {
    StatusId id;
    std::uint8_t turns_left = 0;
};

enum class MindKind : std::uint8_t { personality, patterns, utility, tactics };

/// Places in a list of patterns or skills.
struct Places : SmallSet<Places> {
    using SmallSet::SmallSet;
};
static_assert(max_patterns <= Places::capacity && max_known_skills <= Places::capacity);

struct Battler {
    const BattlerData* data = nullptr;  ///< Null for a seat that nobody has taken.
    EnemyId enemy;
    Stats stats;  ///< With statuses applied.
    int hp = 0;
    int mp = 0;
    Row row = Row::front;
    bool defending = false;
    bool fled = false;
    char letter = 0;  ///< Tells twins apart.
    SkillId casting;
    Seat cast_target = no_seat;
    std::uint8_t cast_turns_left = 0;
    FixedVector<ActiveStatus, 6> statuses;

    // What its data comes to.
    Stats base_stats;
    Reach reach = Reach::close;
    MindKind mind = MindKind::tactics;
    Tactics tactics;      ///< `targeting` serves every kind of mind.
    Places repertoire{};  ///< The skills that its tactics choose from, as places in its data's list.
    Places first_aid{};   ///< Those of them that heal, revive or cure.
    Places once_patterns{};

    // What its statuses come to.
    double hit_rate = 1;
    double counter_chance = 0;
    bool helpless = false;  ///< Its turns are skipped.
    bool silenced = false;
    bool wakes_on_damage = false;
    bool hp_drifts = false;

    // Minds are stateless, so the battle remembers for them.
    Places spent_patterns{};
    Seat kept_target = no_seat;

    std::uint16_t earlier_forms = 0;
    bool summoned = false;

    bool alive() const { return hp > 0 && !fled; }
    bool can_act() const { return alive() && !helpless && !casting; }
    double hp_share() const { return static_cast<double>(hp) / stats.max_hp; }
    bool has(StatusId status) const {
        return std::ranges::any_of(statuses, [status](ActiveStatus active) { return active.id == status; });
    }
    /// Only for a battler on the enemies' side.
    const EnemyData& species() const { return static_cast<const EnemyData&>(*data); }
    /// The skill at a place in its data's list, learned or not.
    const SkillId& listed_skill(int place) const {
        return enemy ? species().known_skills[place] : static_cast<const CharacterData&>(*data).skills[place].skill_id;
    }
    /// Uses up the ONCE patterns of a skill.
    void spend(SkillId skill) {
        for (const int place : once_patterns - spent_patterns) {
            if (species().action_patterns[place].skill_id == skill) spent_patterns.add(place);
        }
    }
};

/// Everyone in a battle. Assigning one copies only the seats that are taken, which is most of the cost of starting a
/// simulated battle afresh.
class Roster {
public:
    Roster() = default;
    Roster(const Roster&) = default;
    Roster& operator=(const Roster& other) {  // NOLINT(bugprone-unhandled-self-assignment): harmless
        for (const Seat seat : seated_ | other.seated_) battlers_[seat] = other.battlers_[seat];
        seated_ = other.seated_;
        return *this;
    }

    const Battler& operator[](Seat seat) const { return battlers_[seat]; }
    Battler& operator[](Seat seat) { return battlers_[seat]; }
    Seats seated() const { return seated_; }
    void take(Seat seat) { seated_.add(seat); }

private:
    Seats seated_{};
    std::array<Battler, seat_count> battlers_{};
};

}  // namespace glimmerdeep
