// What a skill does when it lands: its price, its effect on each target, and the counters that it draws.
#pragma once

#include "glimmerdeep/battle/targets.hpp"
#include "glimmerdeep/battle/vitals.hpp"

namespace glimmerdeep {

template <class Sink>
class Skills : public Vitals<Sink> {
public:
    using Vitals<Sink>::Vitals;

    void land(Seat user, Command command, const SkillData& skill) {
        Use use{user, command.skill, skill, force_of(battle_, user, skill)};
        const Seat target = takes_aim(skill) ? command.target : (hits_group(skill) ? no_seat : user);
        if (!command.item) at(user).mp = std::max(0, at(user).mp - skill.mp_cost);
        sink_({.type = BattleEventType::skill_used,
               .actor = user,
               .target = target,
               .partner = skill.partners.empty() ? no_seat : partner_for(battle_, user, skill),
               .skill = command.skill,
               .item = command.item,
               .mp = at(user).mp});
        if (skill.resonance_cost > 0) this->add_resonance(-skill.resonance_cost);
        if (skill.type >= SkillType::summon) return manoeuvre(user, skill);

        for (const Seat seat : target == no_seat ? targets_of(battle_, user, skill) : Seats::of(target)) {
            affect(use, seat);
        }
        if (use.hit_weakness && is_hero(user) && skill.resonance_cost == 0) {
            this->add_resonance(battle_.rules().resonance_for_weakness);
        }
        // Recoil is part of the blow, so both sides can fall together.
        if (skill.recoil > 0 && at(user).alive()) {
            const int amount = std::max(1, scaled(at(user).stats.max_hp, skill.recoil));
            this->hurt({.actor = user, .target = user, .skill = command.skill, .amount = amount});
        }
        for (const Seat seat : use.provoked) counter(seat, user);
    }

protected:
    using Vitals<Sink>::at;
    using Vitals<Sink>::battle_;
    using Vitals<Sink>::sink_;

private:
    /// One use of a skill, on its way through its targets.
    struct Use {
        Seat user;
        SkillId id;
        const SkillData& skill;
        int force;
        bool hit_weakness = false;
        Seats provoked{};
    };

    /// Spends no roll on a foregone conclusion.
    bool happens(double chance) { return chance >= 1 || (chance > 0 && battle_.random_.chance(chance)); }

    void manoeuvre(Seat user, const SkillData& skill) {
        if (skill.type == SkillType::defend) {
            at(user).defending = true;
        } else if (skill.type == SkillType::flee) {
            flee(user);
        } else if (skill.type == SkillType::summon) {
            const Seat seat = battle_.summon(skill.summons);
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
            sink_({.type = BattleEventType::enemy_fled, .actor = user});
            battle_.decide_outcome();
        } else if (happens(flee_chance(battle_))) {
            battle_.state_ = BattleState::escaped;
        } else {
            sink_({.type = BattleEventType::flee_failed, .actor = user});
        }
    }

    void affect(Use& use, Seat target) {
        const SkillData& skill = use.skill;
        const auto report = [&](BattleEventType type, Affinity affinity) {
            sink_({.type = type, .actor = use.user, .target = target, .skill = use.id, .affinity = affinity});
        };
        if (!happens(hit_chance_of(skill, at(use.user)))) return report(BattleEventType::missed, Affinity::normal);
        const double rate = is_hostile(skill) ? element_rate(*at(target).data, skill.element) : 1;
        bool did_something = true;
        if (skill.target == SkillTarget::fallen_ally) {
            this->revive(target, use.force);
        } else if (rate == 0 || (rate < 0 && skill.type == SkillType::debuff)) {
            return report(BattleEventType::unaffected, Affinity::immune);
        } else if (skill.type == SkillType::damage) {
            if (!strike(use, target, rate)) return;
        } else if (skill.type == SkillType::healing && use.force > 0 && at(target).hp < at(target).stats.max_hp) {
            this->heal({.actor = use.user, .target = target, .skill = use.id, .amount = use.force});
        } else {
            did_something = break_guard(use, target);
        }
        if (!leave_side_effects(use, target) && !did_something) report(BattleEventType::unaffected, Affinity::normal);
    }

    /// True if the target was wounded and still stands.
    bool strike(Use& use, Seat target, double rate) {
        const BattleRules& rules = battle_.rules();
        const int roll = battle_.random_.between(-rules.damage_spread, rules.damage_spread);
        const bool critical = happens(use.skill.critical_chance);
        const double multiplier = critical ? rate * rules.critical_rate : rate;
        const BattleEvent blow{.actor = use.user,
                               .target = target,
                               .skill = use.id,
                               .amount = damage_of(battle_, use.force, use.skill, target, roll, multiplier),
                               .affinity = affinity_at(rate),
                               .critical = critical,
                               .guarded = is_guarded(use.skill, at(target))};
        if (rate < 0) {
            this->heal(blow);
            return false;
        }
        const auto is_foe = [&] { return is_hero(target) != is_hero(use.user); };
        if (rate > 1 && is_foe()) use.hit_weakness = true;
        break_guard(use, target);
        if (!this->hurt(blow)) return false;
        if (blow.guarded && is_hero(target) && is_foe()) this->add_resonance(rules.resonance_for_guard);
        if (rate > 1 && at(target).casting) interrupt(use.user, target);
        if (at(target).counter_chance > 0 && use.skill.kind == SkillKind::physical && is_foe())
            use.provoked.add(target);
        return true;
    }

    bool break_guard(const Use& use, Seat target) {
        if (!use.skill.breaks_guard || !at(target).defending) return false;
        at(target).defending = false;
        sink_({.type = BattleEventType::guard_broken, .actor = use.user, .target = target});
        return true;
    }

    /// MP, cures and a status. False if none of them took.
    bool leave_side_effects(const Use& use, Seat target) {
        const SkillData& skill = use.skill;
        const auto is_cured = [&](ActiveStatus active) { return std::ranges::count(skill.cures, active.id) > 0; };
        bool took = skill.restores_mp > 0 && this->restore_mp(target, skill.restores_mp);
        if (!skill.cures.empty() && this->remove_statuses(target, is_cured)) took = true;
        if (!skill.status_effect_id || !happens(status_chance_of(skill, at(target)))) return took;
        this->add_status(target, skill.status_effect_id);
        const Battler& victim = at(target);
        if (victim.casting && (victim.helpless || is_silenced_from(victim, battle_.content().skills[victim.casting]))) {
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
        const SkillData& attack = battle_.content().skills[attack_skill];
        const bool in_reach = foes_in_reach(battle_, seat, attack).contains(attacker);
        if (!at(seat).can_act() || !in_reach || must_step_forward(battle_, seat, attack)) return;
        if (!happens(at(seat).counter_chance)) return;
        sink_({.type = BattleEventType::countered, .actor = seat, .target = attacker, .skill = attack_skill});
        Use use{seat, attack_skill, attack, force_of(battle_, seat, attack)};
        affect(use, attacker);
    }
};

}  // namespace glimmerdeep
