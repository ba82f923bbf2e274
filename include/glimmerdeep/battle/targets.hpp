// Who may use a skill, on whom, and on whom it would do any good.
#pragma once

#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {

/// True where rows matter: the skill is a blow at arm's length, and so is its user's reach.
inline bool is_close_blow(const Battle& battle, Seat user, Move move) {
    return move.is(trait::arms_length) && battle.with_close_reach().contains(user);
}

inline bool must_step_forward(const Battle& battle, Seat user, Move move) {
    return (battle.sheltered() & battle.with_close_reach()).contains(user) && move.is(trait::arms_length);
}

inline Seats foes_in_reach(const Battle& battle, Seat user, Move move) {
    const Seats foes = battle.foes_of(user);
    return battle.sheltered() && is_close_blow(battle, user, move) ? foes - battle.sheltered() : foes;
}

/// Whom the skill may be aimed at; for a group skill, everyone it would reach.
inline Seats targets_of(const Battle& battle, Seat user, Move move) {
    if (aims_at_foes(move)) return foes_in_reach(battle, user, move);
    if (!move.is(trait::at_self | trait::at_fallen)) return battle.allies_of(user);
    if (move.is(trait::at_fallen)) {
        const Seats gone = (battle.seated() & Seats::side_of(user)) - battle.living();
        return gone.where([&](Seat seat) { return !battle[seat].fled; });
    }
    const bool has_room = !is_hero(user) && battle.allies_of(user) != Seats::enemies();
    return move->type != SkillType::summon || (has_room && move->summons) ? Seats::of(user) : Seats{};
}

inline bool is_silenced_from(const Battler& battler, Move move) { return battler.silenced && move.is(trait::magical); }

/// What stops a battler from using a skill on its own strength, targets aside.
inline Refusal hindrance(const Battle& battle, Seat user, Move move) {
    if (is_silenced_from(battle[user], move)) return Refusal::silenced;
    if (battle[user].mp < move->mp_cost) return Refusal::no_mp;
    if (!move.is(trait::resonant | trait::partnered | trait::manoeuvre)) return Refusal::none;
    if (move->resonance_cost > (is_hero(user) ? battle.resonance() : 0)) return Refusal::no_resonance;
    if (move.is(trait::partnered) && partner_for(battle, user, move) == no_seat) return Refusal::partner_unable;
    return move->type == SkillType::flee && is_hero(user) && !battle.can_flee() ? Refusal::cannot_flee : Refusal::none;
}

/// Those of `targets` who have something that the skill would mend, give or take away.
inline Seats in_need_of(const Battle& battle, Seat user, Move move, Seats targets, double heal_below) {
    Seats needy = move.is(trait::inflicts) ? battle.open_to(move->status_effect_id, targets) : Seats{};
    if (move.is(trait::healing) && force_of(battle, user, move) > 0) {
        needy = needy | targets.where([&](Seat seat) { return battle[seat].hp_share() < heal_below; });
    }
    if (move.is(trait::restores_mp)) {
        needy = needy | targets.where([&](Seat seat) { return battle[seat].mp < battle[seat].stats.max_mp; });
    }
    if (move.is(trait::cures) && (targets & battle.bearing_any_status())) {
        for (const StatusId status : move->cures) needy = needy | battle.bearing(status, targets);
    }
    return needy;
}

/// The targets on whom the skill would do something; nobody if the battler cannot use it. A wound counts when it
/// leaves less than `heal_below` of max HP.
inline Seats useful_targets(const Battle& battle, Seat user, Move move, double heal_below = 1) {
    if (hindrance(battle, user, move) != Refusal::none) return {};
    Seats targets = targets_of(battle, user, move);
    if (move.is(trait::elemental)) targets = battle.harmed_by(move->element, targets);
    const bool always_matters = move.is(trait::damage | trait::manoeuvre | trait::at_fallen);
    return always_matters ? targets : in_need_of(battle, user, move, targets, heal_below);
}

/// Why `user` could not give this command now.
Refusal refusal_of(const Battle& battle, Seat user, Command command);

/// The skills that a hero has learned or an enemy knows, for Battler::listed_skill.
Places known_places(const Battle& battle, Seat seat);

}  // namespace glimmerdeep
