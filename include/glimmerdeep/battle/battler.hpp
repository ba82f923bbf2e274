// One fighter, as it stands in a battle.
#pragma once

#include <array>

#include "glimmerdeep/battle/profile.hpp"
#include "glimmerdeep/battle/seats.hpp"
#include "glimmerdeep/core/fixed_vector.hpp"

namespace glimmerdeep {

struct ActiveStatus {
    StatusId id;
    std::int16_t turns_left = 0;
};

struct Battler {
    const BattlerData* data = nullptr;  ///< Null for a seat that nobody has taken.
    const Profile* profile = nullptr;   ///< Its battle owns this, until `refresh`.
    Stats stats;                        ///< With statuses applied.
    int hp = 0;
    int mp = 0;
    EnemyId enemy;
    Row row = Row::front;
    bool defending = false;
    bool fled = false;
    char letter = 0;  ///< Tells twins apart.
    SkillId casting;
    Seat cast_target = no_seat;
    std::uint8_t cast_turns_left = 0;
    bool summoned = false;
    std::uint16_t earlier_forms = 0;
    FixedVector<ActiveStatus, 6> statuses;

    // What its statuses come to.
    bool helpless = false;  ///< Its turns are skipped.
    bool wakes_on_damage = false;
    bool hp_drifts = false;
    Traits barred = 0;  ///< Silence keeps it from any skill with one of these.
    double hit_rate = 1;
    double counter_chance = 0;

    // Minds are stateless, so the battle remembers for them.
    Places spent_patterns{};
    Seat kept_target = no_seat;

    bool alive() const { return hp > 0 && !fled; }
    bool can_act() const { return alive() && !helpless && !casting; }
    double hp_share() const { return static_cast<double>(hp) / stats.max_hp; }
    bool has(StatusId status) const {
        return std::ranges::any_of(statuses, [status](ActiveStatus active) { return active.id == status; });
    }
    /// Only for a battler on the enemies' side.
    const EnemyData& species() const { return static_cast<const EnemyData&>(*data); }
    /// Uses up the ONCE patterns of a skill.
    void spend(SkillId skill) {
        for (const int place : profile->once_patterns - spent_patterns) {
            if (profile->ploys[place].skill == skill) spent_patterns.add(place);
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
