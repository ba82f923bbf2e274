// Who may use a skill, on whom, and on whom it would do any good.
#pragma once

#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {

inline bool must_step_forward(const Battle& battle, Seat user, SkillId skill) {
    return battle.stranded().contains(user) && battle.move(skill).is(trait::arms_length);
}

inline bool is_silenced_from(const Battler& battler, Move move) { return battler.silenced && move.is(trait::magical); }

/// Any other skill is only worth using on someone in need of it.
constexpr bool always_matters(Move move) { return move.is(trait::damage | trait::manoeuvre | trait::at_fallen); }

/// How things stand for one battler, taken once for all the skills that it weighs.
class Standpoint {
public:
    Standpoint(const Battle& battle, Seat user)
        : battle_(battle),
          user_(user),
          foes_(battle.foes_of(user)),
          out_of_reach_(battle.beyond_arms_length_of(user)),
          mp_(battle[user].mp) {}

    Seats foes_in_reach(Move move) const { return move.is(trait::arms_length) ? foes_ - out_of_reach_ : foes_; }

    /// Whom the skill may be aimed at; for a group skill, everyone it would reach.
    Seats targets_of(Move move) const {
        if (aims_at_foes(move)) return foes_in_reach(move);
        if (!move.is(trait::at_self | trait::at_fallen)) return battle_.living() - foes_;
        if (move.is(trait::at_fallen)) {
            const Seats gone = (battle_.seated() & Seats::side_of(user_)) - battle_.living();
            return gone.where([this](Seat seat) { return !battle_[seat].fled; });
        }
        if (!move.is(trait::manoeuvre) || move->type != SkillType::summon) return Seats::of(user_);
        const bool has_room = !is_hero(user_) && battle_.allies_of(user_) != Seats::enemies();
        return has_room && move->summons ? Seats::of(user_) : Seats{};
    }

    /// What stops it from using a skill on its own strength, targets aside.
    Refusal hindrance(Move move) const {
        if (is_silenced_from(battle_[user_], move)) return Refusal::silenced;
        if (mp_ < move->mp_cost) return Refusal::no_mp;
        if (!move.is(trait::resonant | trait::partnered | trait::manoeuvre)) return Refusal::none;
        if (move->resonance_cost > (is_hero(user_) ? battle_.resonance() : 0)) return Refusal::no_resonance;
        if (move.is(trait::partnered) && partner_for(battle_, user_, move) == no_seat) return Refusal::partner_unable;
        const bool is_trapped = move->type == SkillType::flee && is_hero(user_) && !battle_.can_flee();
        return is_trapped ? Refusal::cannot_flee : Refusal::none;
    }

    /// The targets on whom the skill would do something; nobody if the battler cannot use it. A wound counts when it
    /// leaves less than `heal_below` of max HP. `concerns_of` must know all that this reads.
    Seats useful_targets(Move move, Share heal_below = Share(1)) const {
        if (hindrance(move) != Refusal::none) return {};
        Seats targets = targets_of(move);
        if (move.is(trait::elemental)) targets = battle_.harmed_by(move->element, targets);
        return always_matters(move) ? targets : in_need_of(move, targets, heal_below);
    }

    /// Those of `targets` who have something that the skill would mend, give or take away.
    Seats in_need_of(Move move, Seats targets, Share heal_below = Share(1)) const {
        Seats needy = move.is(trait::inflicts) ? battle_.open_to(move->status_effect_id, targets) : Seats{};
        if (move.is(trait::healing)) {
            const Seats hurt = battle_.hurt_below(heal_below, targets);
            if (hurt && force_of(battle_, user_, move) > 0) needy = needy | hurt;
        }
        if (move.is(trait::restores_mp)) {
            needy = needy | targets.where([&](Seat seat) { return battle_[seat].mp < battle_[seat].stats.max_mp; });
        }
        if (move.is(trait::cures)) {
            for (const StatusId status : move->cures) needy = needy | battle_.bearing(status, targets);
        }
        return needy;
    }

private:
    const Battle& battle_;
    Seat user_;
    Seats foes_;
    Seats out_of_reach_;
    int mp_;
};

/// Why `user` could not give this command now.
Refusal refusal_of(const Battle& battle, Seat user, Command command);

}  // namespace glimmerdeep
