// One fighter, as it stands in a battle.
#pragma once

#include <array>
#include <span>

#include "glimmerdeep/battle/marks.hpp"
#include "glimmerdeep/battle/profile.hpp"
#include "glimmerdeep/battle/seats.hpp"
#include "glimmerdeep/battle/share.hpp"
#include "glimmerdeep/core/fixed_vector.hpp"

namespace glimmerdeep {

struct ActiveStatus {
    StatusId id;
    std::uint16_t last_turn = 0;  ///< By its bearer's clock.
};

struct Battler {
    const BattlerData* data = nullptr;  ///< Null for a seat that nobody has taken.
    const Profile* profile = nullptr;   ///< Its battle owns this, until `refresh`.
    Marks marks = 0;                    ///< Of the facts that matter to its own mind alone.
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
    std::uint16_t clock = 0;  ///< Counts its turns as they end, and may wrap round.

    // What its statuses come to.
    std::uint16_t turns_to_expiry = UINT16_MAX;  ///< None of them ends any sooner.
    bool helpless = false;                       ///< Its turns are skipped.
    bool wakes_on_damage = false;
    bool hp_drifts = false;
    bool silenced = false;
    double hit_rate = 1;
    double counter_chance = 0;

    // Minds are stateless, so the battle remembers for them.
    Places spent_patterns{};
    Seat kept_target = no_seat;

    bool alive() const { return hp > 0 && !fled; }
    bool can_act() const { return alive() && !helpless && !casting; }
    double hp_share() const { return static_cast<double>(hp) / stats.max_hp; }
    bool is_below(Share share) const { return share.exceeds(hp, stats.max_hp); }
    int turns_left(ActiveStatus active) const { return static_cast<std::int16_t>(active.last_turn - clock); }
    ActiveStatus lasting(StatusId status, int turns) const {
        return {status, static_cast<std::uint16_t>(clock + turns)};
    }
    bool has(StatusId status) const {
        return std::ranges::any_of(statuses, [status](ActiveStatus active) { return active.id == status; });
    }
    /// Only for a battler on the enemies' side.
    const EnemyData& species() const { return static_cast<const EnemyData&>(*data); }
    /// Uses up the ONCE patterns of a skill.
    void spend(SkillId skill) {
        for (const int place : profile->once_patterns - spent_patterns) {
            if (profile->ploys[place].skill != skill) continue;
            spent_patterns.add(place);
            marks ^= mark_of(Fact::pattern_spent, 0, place);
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
        for (const Seat seat : seated_ | other.seated_) (*this)[seat] = other[seat];
        seated_ = other.seated_;
        return *this;
    }

    // By pointer, so that GCC keeps a battler's address in a register.
    const Battler& operator[](Seat seat) const { return *(battlers_.data() + seat); }
    Battler& operator[](Seat seat) { return *(battlers_.data() + seat); }
    Seats seated() const { return seated_; }
    /// Each side's seats are taken from its first on.
    std::span<const Battler> on_side_of(Seat seat) const {
        return {&(*this)[is_hero(seat) ? 0 : first_enemy_seat],
                static_cast<std::size_t>((seated_ & Seats::side_of(seat)).size())};
    }
    void take(Seat seat) { seated_.add(seat); }

private:
    Seats seated_{};
    std::array<Battler, seat_count> battlers_{};
};

}  // namespace glimmerdeep
