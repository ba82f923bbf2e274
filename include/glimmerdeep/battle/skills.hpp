// What a skill does when it lands: its price, its effect on each target, and the counters that it draws.
#pragma once

#include "glimmerdeep/battle/targets.hpp"
#include "glimmerdeep/battle/vitals.hpp"

namespace glimmerdeep {

template <class Sink>
class Skills : public Vitals<Sink> {
public:
    using Vitals<Sink>::Vitals;

    void land(Seat user, Command command, Move move) {
        Use use(battle_, user, command.skill, move);
        const Seat target = takes_aim(move) ? command.target : (hits_group(move) ? no_seat : user);
        if (!command.item) at(user).mp -= std::min(at(user).mp, int{move->mp_cost});
        sink_({.type = BattleEventType::skill_used,
               .actor = user,
               .target = target,
               .partner = move.is(trait::partnered) ? partner_for(battle_, user, move) : no_seat,
               .skill = command.skill,
               .item = command.item,
               .mp = at(user).mp});
        if (move.is(trait::resonant)) this->add_resonance(-move->resonance_cost);
        if (move.is(trait::manoeuvre)) return manoeuvre(user, move);

        if (hits_group(move)) {
            for (const Seat seat : Standpoint(battle_, user).targets_of(move)) affect(use, seat);
        } else {
            affect(use, target);
        }
        if (move.is(trait::elemental) && is_hero(user) && !move.is(trait::resonant)) {
            this->add_resonance(use.hit_weakness * battle_.rules().resonance_for_weakness);
        }
        // Recoil is part of the blow, so both sides can fall together.
        if (move.is(trait::recoils) && at(user).alive()) {
            const int amount = std::max(1, scaled(at(user).stats.max_hp, move->recoil));
            this->hurt(user, amount, {user, command.skill});
        }
        for (const Seat seat : use.provoked) as_one_function([*this, seat, user]() mutable { counter(seat, user); });
    }

protected:
    using Vitals<Sink>::at;
    using Vitals<Sink>::battle_;
    using Vitals<Sink>::sink_;

private:
    /// One use of a skill, on its way through its targets.
    struct Use {
        Use(const Battle& battle, Seat seat, SkillId skill, Move known)
            : move(known), user(seat), id(skill), force(force_of(battle, seat, known)) {}

        Move move;
        Seat user;
        SkillId id;
        int force;
        bool hit_weakness = false;
        Seats provoked{};
    };

    /// Spends no roll on a certainty.
    bool happens(double chance) { return chance >= 1 || battle_.dice_.chance(chance); }

    void manoeuvre(Seat user, Move move) {
        if (move->type == SkillType::defend) {
            at(user).defending = true;
        } else if (move->type == SkillType::flee) {
            flee(user);
        } else if (move->type == SkillType::summon) {
            const Seat seat = battle_.summon(move->summons);
            sink_({.type = BattleEventType::summoned, .actor = user, .target = seat, .hp = at(seat).hp});
        } else {
            at(user).row = Row::front;
            battle_.enter(user);
        }
    }

    void flee(Seat user) {
        if (!is_hero(user)) {
            at(user).fled = true;
            battle_.withdraw(user);
            battle_.work_out_marks();
            sink_({.type = BattleEventType::enemy_fled, .actor = user});
            battle_.decide_outcome();
        } else if (happens(flee_chance(battle_))) {
            battle_.state_ = BattleState::escaped;
        } else {
            sink_({.type = BattleEventType::flee_failed, .actor = user});
        }
    }

    void affect(Use& use, Seat target) {
        Move move = use.move;
        auto report = [&](BattleEventType type, Affinity affinity) {
            sink_({.type = type, .actor = use.user, .target = target, .skill = use.id, .affinity = affinity});
        };
        if (!happens(hit_chance_of(move, at(use.user)))) return report(BattleEventType::missed, Affinity::normal);
        const double rate = element_rate(battle_, move, target);
        bool did_something = true;
        if (move.is(trait::at_fallen)) {
            this->revive(target, use.force);
        } else if (rate == 0 || (rate < 0 && move.is(trait::debuff))) {
            return report(BattleEventType::unaffected, Affinity::immune);
        } else if (move.is(trait::damage)) {
            if (!strike(use, target, rate)) return;
        } else if (move.is(trait::healing) && use.force > 0 && at(target).hp < at(target).stats.max_hp) {
            this->heal(target, use.force, {use.user, use.id});
        } else {
            did_something = break_guard(use, target);
        }
        if (!leave_side_effects(use, target) && !did_something) report(BattleEventType::unaffected, Affinity::normal);
    }

    /// True if the target was wounded and still stands.
    bool strike(Use& use, Seat target, double rate) {
        const BattleRules& rules = battle_.rules();
        const int roll = battle_.dice_.below(2 * rules.damage_spread + 1) - rules.damage_spread;
        const bool critical = use.move.is(trait::can_be_critical) && happens(use.move->critical_chance);
        const double multiplier = critical ? rate * rules.critical_rate : rate;
        const int amount = damage_of(battle_, use.force, use.move, target, roll, multiplier);
        const bool guarded = is_guarded(use.move, at(target));
        Cause cause{use.user, use.id, {}, affinity_at(rate), critical, guarded};
        if (rate < 0) {
            this->heal(target, amount, cause);
            return false;
        }
        auto is_foe = [&] { return is_hero(target) != is_hero(use.user); };
        use.hit_weakness |= rate > 1 && is_foe();
        break_guard(use, target);
        if (!this->hurt(target, amount, cause)) return false;
        if (guarded && is_hero(target) && is_foe()) this->add_resonance(rules.resonance_for_guard);
        if (at(target).casting && rate > 1) interrupt(use.user, target);
        if (at(target).counter_chance > 0 && use.move.is(trait::physical) && is_foe()) use.provoked.add(target);
        return true;
    }

    bool break_guard(const Use& use, Seat target) {
        if (!at(target).defending || !use.move.is(trait::breaks_guard)) return false;
        at(target).defending = false;
        sink_({.type = BattleEventType::guard_broken, .actor = use.user, .target = target});
        return true;
    }

    /// MP, cures and a status. False if none of them took.
    bool leave_side_effects(const Use& use, Seat target) {
        Move move = use.move;
        auto is_cured = [&cures = move->cures](ActiveStatus active) {
            return std::ranges::count(cures, active.id) > 0;
        };
        bool took = move.is(trait::restores_mp) && this->restore_mp(target, move->restores_mp);
        if (move.is(trait::cures) && this->remove_statuses(target, is_cured)) took = true;
        if (!move.is(trait::inflicts) || !happens(status_chance_of(move, at(target)))) return took;
        this->add_status(target, move->status_effect_id);
        const Battler& victim = at(target);
        if (victim.casting && (victim.helpless || is_silenced_from(victim, battle_.move(victim.casting)))) {
            interrupt(use.user, target);
        }
        return true;
    }

    void interrupt(Seat user, Seat caster) {
        this->cancel_cast(caster);
        if (is_hero(user) && !is_hero(caster)) this->add_resonance(battle_.rules().resonance_for_interrupt);
    }

    /// A plain Attack. Whomever it provokes is forgotten, so a counter is never countered.
    void counter(Seat seat, Seat attacker) {
        const Move attack = battle_.move(attack_skill);
        const bool in_reach = Standpoint(battle_, seat).foes_in_reach(attack).contains(attacker);
        if (!at(seat).can_act() || !in_reach || must_step_forward(battle_, seat, attack_skill)) return;
        if (!happens(at(seat).counter_chance)) return;
        sink_({.type = BattleEventType::countered, .actor = seat, .target = attacker, .skill = attack_skill});
        Use use(battle_, seat, attack_skill, attack);
        affect(use, attacker);
    }
};

}  // namespace glimmerdeep
