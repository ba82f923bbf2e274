// The battle state machine. A Battle is a small value: copy it to look ahead. Assigning one battle to a copy of it
// allocates nothing.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "glimmerdeep/battle/battler.hpp"
#include "glimmerdeep/battle/events.hpp"
#include "glimmerdeep/battle/hero.hpp"
#include "glimmerdeep/battle/move.hpp"
#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/core/dice.hpp"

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
    double enemy_might = 1;  ///< The difficulty: multiplies every enemy's max HP, attack and magic.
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
    /// Gives a copy a future of its own.
    void reseed(Random random) { dice_ = Dice(random); }

    // Setting a scene before the first turn, for `explain` and for tests.
    void stage_vitals(Seat seat, int hp, int mp);
    void stage_status(Seat seat, StatusId status);
    void stage_used(Seat seat, SkillId skill) { battlers_[seat].spend(skill); }
    /// The next turn falls in this round.
    void stage_round(int round);

    BattleState state() const { return state_; }
    bool over() const { return state() >= BattleState::victory; }
    /// True while there is a turn to play in `last_round` or before.
    bool goes_on_within(int last_round) const { return !over() && (waiting_ || round_ < last_round); }
    int round() const { return round_; }
    Seat actor() const { return actor_; }
    int resonance() const { return resonance_; }
    const Content& content() const { return *content_; }
    const BattleRules& rules() const { return content_->rules.battle; }
    Move move(SkillId skill) const { return skills_[skill.index]; }
    const Battler& operator[](Seat seat) const { return battlers_[seat]; }
    const Hero& hero(Seat seat) const { return profiles_->party()[seat]; }
    bool can_flee() const { return content_->encounters[encounter_].can_flee; }

    /// Everyone who has a seat, fallen or not.
    Seats seated() const { return battlers_.seated(); }
    std::span<const Battler> battlers_on_side_of(Seat seat) const { return battlers_.on_side_of(seat); }
    /// Of the facts that matter to every mind: who has each seat and in which row, who lives, who has fled, and who has
    /// no room for another status.
    Marks marks() const { return marks_; }
    Seats living() const { return living_; }
    /// The living of its side, itself included.
    Seats allies_of(Seat seat) const { return living_ & Seats::side_of(seat); }
    Seats foes_of(Seat seat) const { return living_ & Seats::side_against(seat); }
    /// The living of both back rows who have someone alive in front of them.
    Seats sheltered() const { return sheltered_; }
    /// Those of them who have close reach, and must step forward to strike a blow.
    Seats stranded() const { return stranded_; }
    /// Those whom its blows at arm's length do not reach.
    Seats beyond_arms_length_of(Seat seat) const { return sheltered_.only_if(close_reach_.contains(seat)); }
    /// Those of `seats` who have less than that share of their HP.
    Seats hurt_below(Share share, Seats seats) const {
        return seats.where([&](Seat seat) { return battlers_[seat].is_below(share); });
    }
    /// Those of `seats` who have the status.
    Seats bearing(StatusId status, Seats seats) const { return seats & by_status_[status].bearing; }
    /// Those of `seats` who could be given the status, and do not have it.
    Seats open_to(StatusId status, Seats seats) const {
        return seats - (by_status_[status].bearing | by_status_[status].proof | bearing_most_);
    }
    /// Those of `seats` who neither ignore nor absorb the element.
    Seats harmed_by(ElementId element, Seats seats) const { return seats & by_element_[element].harmed; }
    Seats weak_to(ElementId element, Seats seats) const { return seats & by_element_[element].weak; }
    double rate_of(Seat seat, ElementId element) const { return battlers_[seat].profile->element_rates[element]; }
    /// Those whose turn in this round has not ended.
    Seats waiting() const { return waiting_; }
    int round_of_next_turn(Seat seat) const { return waiting_.contains(seat) ? round_ : round_ + 1; }

    using Order = FixedVector<Seat, seat_count>;
    /// Everyone seated, as they stood when this round began.
    const Order& order() const { return order_; }
    /// Everyone seated, by the speeds that they have now.
    Order order_by_speed() const;

    /// "Cave Bat B".
    std::string name_of(Seat seat) const;
    /// The party with the HP and MP that it has now.
    Party party() const;
    /// After a victory; the same each time it is asked.
    Rewards rewards() const;
    /// Rolls the drops as `rewards` does, without allocating: calls `collect(enemy, whether it drops its item)`.
    template <class Collect>
    void for_each_spoil(Collect collect) const;

private:
    // The rules that change a battle are templates on the event sink: see turns.hpp.
    template <class Sink>
    friend class Turns;
    template <class Sink>
    friend class Skills;
    template <class Sink>
    friend class Vitals;

    /// What a slot of the original group is worth so far.
    struct Claim {
        EnemyId first_form;
        std::uint16_t forms_beaten = 0;
    };

    struct StatusSeats {
        Seats bearing;
        Seats proof;
        // Those whose minds care whether someone of that side has it.
        Seats watching_heroes;
        Seats watching_enemies;

        Seats& watchers_of(Seat bearer) { return is_hero(bearer) ? watching_heroes : watching_enemies; }
    };
    struct ElementSeats {
        Seats weak;
        Seats harmed;
    };

    /// Makes the profiles, and empty indexes of the right sizes.
    void take_up_content(const Party& party, std::vector<EnemyId> enemies, double enemy_might);
    void seat_enemy(Seat seat, EnemyId enemy);
    void letter_twins();
    Seat summon(EnemyId enemy);
    void take_next_form(Seat seat);
    /// Gives a battler its profile, and works out all that follows from it.
    void bind(Seat seat);
    void index_rates(Seat seat);
    /// Has a battler watch the statuses that its mind cares about, and works out its own marks.
    void index_concerns(Seat seat);
    /// Notes that a status has come or gone.
    void toggle_bearing(Seat seat, StatusId status);
    /// Adds a status that it does not have, and what follows from that.
    void apply_status(Seat seat, ActiveStatus active);
    /// Takes away its statuses, and all that follows from them.
    void lift_statuses(Seat seat);
    /// Takes a battler out of the fight.
    void withdraw(Seat seat);
    void enter(Seat seat);
    /// The common ones. It follows any change to their facts but a death.
    void work_out_marks();
    void update_shelter();
    void decide_outcome();

    const Content* content_;
    const SkillData* skills_;  ///< The table's rows, one step nearer.
    std::shared_ptr<const Profiles> profiles_;
    Dice dice_;
    Marks marks_ = 0;
    Seats living_{};
    Seats back_row_{};
    Seats sheltered_{};
    Seats stranded_{};
    Seats waiting_{};
    Seats close_reach_{};
    Seats bearing_most_{};  ///< No room for another status.
    PerId<StatusId, StatusSeats> by_status_;
    PerId<ElementId, ElementSeats> by_element_;
    int round_ = 0;
    int resonance_;
    int next_in_order_ = 0;
    Order order_;
    bool order_is_stale_ = false;
    BattleState state_ = BattleState::intro;
    Seat actor_ = no_seat;
    EncounterId encounter_;
    std::array<Claim, max_enemies> claims_{};
    Roster battlers_;
};

inline void Battle::update_shelter() {
    sheltered_ = {};
    for (const Seats side : {Seats::heroes(), Seats::enemies()}) {
        if ((living_ & side) - back_row_) sheltered_ = sheltered_ | (living_ & side & back_row_);
    }
    stranded_ = sheltered_ & close_reach_;
}

inline void Battle::withdraw(Seat seat) {
    Battler& battler = battlers_[seat];
    battler.defending = false;
    battler.casting = {};
    if (!battler.statuses.empty()) lift_statuses(seat);
    living_.remove(seat);
    marks_ ^= marks_of_living[seat];
    waiting_.remove(seat);
    if (back_row_) update_shelter();
}

inline void Battle::decide_outcome() {
    if (!(living_ & Seats::heroes())) {
        state_ = BattleState::defeat;
    } else if (!(living_ & Seats::enemies())) {
        state_ = BattleState::victory;
    }
}

template <class Collect>
void Battle::for_each_spoil(Collect collect) const {
    Dice dice = dice_;
    for (const Claim& claim : claims_) {
        if (!claim.first_form) break;
        EnemyId form = claim.first_form;
        for (int count = 0; count < claim.forms_beaten && form; ++count) {
            const EnemyData& enemy = content_->enemies[form];
            collect(enemy, enemy.drop_item && dice.chance(enemy.drop_chance));
            form = enemy.next_form;
        }
    }
}

}  // namespace glimmerdeep
