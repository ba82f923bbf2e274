// The battle state machine. A Battle is a small value with no strings or allocation: copy it to look ahead.
#pragma once

#include <string>

#include "glimmerdeep/battle/events.hpp"
#include "glimmerdeep/battle/hero.hpp"
#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {

enum class BattleState : std::uint8_t {
    intro,
    turn_start,
    player_choice,
    action_execute,
    check_result,
    victory,
    defeat,
    escaped
};
/// Who gets a free round before round 1.
enum class Opening : std::uint8_t { even, heroes_first, enemies_first };

struct BattleSetup {
    Party party;  ///< Fallen heroes too.
    EncounterId encounter;
    Random random;
    Opening opening = Opening::even;
    double enemy_hp_share = 1;
    int resonance = 0;
};

struct ActiveStatus {
    StatusId id;
    std::uint8_t turns_left = 0;
};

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

    bool alive() const { return hp > 0 && !fled; }
};

/// Why a command cannot be given.
enum class Refusal : std::uint8_t {
    none,
    not_known,
    no_mp,
    silenced,
    no_target,
    out_of_reach,
    cannot_flee,
    no_resonance,
    partner_unable
};

struct Rewards {
    int xp = 0;
    int gold = 0;
    std::vector<ItemId> drops;
    std::vector<EnemyId> beaten;
};

class Battle {
public:
    Battle(const Content& content, const BattleSetup& setup);

    /// Plays the next turn, unless a hero has to choose: then it stops at player_choice, with that hero as actor().
    void advance(BattleLog& log);
    /// Plays the choosing hero's turn. `check` must have allowed the command.
    void submit(Command command, BattleLog& log);
    Refusal check(Command command) const;
    /// Takes up edited data, after `content` has been reloaded in place.
    void refresh();
    /// Lets auto-battle be retuned in the middle of a fight.
    void set_tactics(Seat hero, Tactics tactics);

    BattleState state() const;
    bool over() const { return state() >= BattleState::victory; }
    int round() const;
    Seat actor() const;
    int resonance() const;
    const Content& content() const;
    const Battler& operator[](Seat seat) const;
    /// "Cave Bat B".
    std::string name_of(Seat seat) const;
    /// The party with the HP and MP that it has now.
    Party party() const;
    /// After a victory; the same each time it is asked.
    Rewards rewards() const;
};

}  // namespace glimmerdeep
