// What can happen to one battler: wounds, death, statuses and broken casts. Every loss of HP passes through `hurt`,
// so there is one way to die, whatever the cause.
#pragma once

#include <utility>

#include "glimmerdeep/battle/formulas.hpp"
#include "glimmerdeep/battle/inlining.hpp"

namespace glimmerdeep {

/// What is behind a change of HP, for its event: somebody's skill, or a status.
struct Cause {
    Seat actor = no_seat;
    SkillId skill;
    StatusId status;
    Affinity affinity = Affinity::normal;
    bool critical = false;
    bool guarded = false;
};

template <class Sink>
class Vitals {
public:
    Vitals(Battle& battle, Sink& sink) : battle_(battle), sink_(sink) {}

    /// False if that was the end of the target, or of its form.
    bool hurt(Seat seat, int amount, const Cause& cause) {
        Battler& target = at(seat);
        target.hp = std::max(0, target.hp - amount);
        report(BattleEventType::damaged, seat, amount, cause);
        if (target.hp == 0) {
            fall(seat);
            return false;
        }
        if (target.wakes_on_damage) wake(seat);
        return true;
    }

    void heal(Seat seat, int most, const Cause& cause) {
        Battler& target = at(seat);
        const int amount = std::min(most, target.stats.max_hp - target.hp);
        target.hp += amount;
        report(BattleEventType::healed, seat, amount, cause);
    }

    void revive(Seat seat, int hp) {
        at(seat).hp = std::clamp(hp, 1, at(seat).stats.max_hp);
        battle_.enter(seat);
        sink_({.type = BattleEventType::revived, .target = seat, .hp = at(seat).hp});
    }

    bool restore_mp(Seat seat, int most) {
        Battler& target = at(seat);
        const int amount = std::min(most, target.stats.max_mp - target.mp);
        if (amount <= 0) return false;
        target.mp += amount;
        sink_({.type = BattleEventType::mp_restored, .target = seat, .amount = amount, .mp = target.mp});
        return true;
    }

    /// A status that the battler has already starts its count again. There must be room for a new one.
    void add_status(Seat seat, StatusId status) {
        Battler& bearer = at(seat);
        const int turns = battle_.content().statuses[status].turns;
        if (battle_.bearing(status, Seats::of(seat))) {
            *std::ranges::find(bearer.statuses, status, &ActiveStatus::id) = bearer.lasting(status, turns);
            bearer.turns_to_expiry = std::min<int>(bearer.turns_to_expiry, turns);
        } else {
            battle_.apply_status(seat, bearer.lasting(status, turns));
        }
        sink_({.type = BattleEventType::status_added, .target = seat, .status = status});
    }

    /// False if there was none that `ends`.
    template <class Test>
    bool remove_statuses(Seat seat, Test ends) {
        if (std::ranges::none_of(at(seat).statuses, ends)) return false;
        sift_statuses(seat, ends);
        return true;
    }

    /// The end of the bearer's turn.
    void tick_statuses(Seat seat) {
        Battler& bearer = at(seat);
        if (bearer.hp_drifts) drift(seat);
        ++bearer.clock;
        if (--bearer.turns_to_expiry == 0) {
            sift_statuses(seat, [&bearer](ActiveStatus active) { return bearer.turns_left(active) <= 0; });
        }
    }

    void cancel_cast(Seat seat) {
        sink_({.type = BattleEventType::cast_cancelled, .target = seat, .skill = at(seat).casting});
        at(seat).casting = {};
    }

    /// Negative to spend.
    void add_resonance(int amount) {
        const int gauge = std::clamp(battle_.resonance_ + amount, 0, battle_.rules().resonance_max);
        if (std::exchange(battle_.resonance_, gauge) != gauge)
            sink_({.type = BattleEventType::resonance, .amount = gauge});
    }

protected:
    Battler& at(Seat seat) { return battle_.battlers_[seat]; }

    Battle& battle_;
    Sink& sink_;

private:
    const StatusData& data_of(ActiveStatus active) const { return battle_.content().statuses[active.id]; }

    void report(BattleEventType type, Seat seat, int amount, const Cause& cause) {
        sink_({.type = type,
               .actor = cause.actor,
               .target = seat,
               .skill = cause.skill,
               .status = cause.status,
               .amount = amount,
               .hp = at(seat).hp,
               .affinity = cause.affinity,
               .critical = cause.critical,
               .guarded = cause.guarded});
    }

    void wake(Seat seat) {
        as_one_function([*this, seat]() mutable {
            remove_statuses(seat, [this](ActiveStatus active) { return data_of(active).ends_on_damage; });
        });
    }

    template <class Test>
    void sift_statuses(Seat seat, Test ends) {
        const auto before = at(seat).statuses;
        battle_.lift_statuses(seat);
        for (const ActiveStatus active : before) {
            if (ends(active)) {
                sink_({.type = BattleEventType::status_removed, .target = seat, .status = active.id});
            } else {
                battle_.apply_status(seat, active);
            }
        }
    }

    /// Poison, regeneration and their like.
    void drift(Seat seat) {
        Battler& bearer = at(seat);
        const auto held = bearer.statuses;  // a tick can end other statuses
        for (const ActiveStatus active : held) {
            const double share = data_of(active).hp_per_turn;
            if (share == 0 || !battle_.bearing(active.id, Seats::of(seat))) continue;
            const int amount = std::max(1, scaled(bearer.stats.max_hp, std::abs(share)));
            if (share < 0 && !hurt(seat, amount, {.status = active.id})) return;
            if (share > 0 && bearer.hp < bearer.stats.max_hp) heal(seat, amount, {.status = active.id});
        }
    }

    void fall(Seat seat) {
        Battler& fallen = at(seat);
        if (!is_hero(seat) && !fallen.summoned) battle_.claims_[slot_of(seat)].forms_beaten = fallen.earlier_forms + 1;
        if (!is_hero(seat) && fallen.species().next_form) {
            battle_.take_next_form(seat);
            sink_({.type = BattleEventType::transformed, .target = seat, .hp = fallen.hp});
            return;
        }
        battle_.withdraw(seat);
        sink_({.type = BattleEventType::died, .target = seat});
        battle_.decide_outcome();
    }
};

}  // namespace glimmerdeep
