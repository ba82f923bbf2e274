// The four minds, written once for any kind of dice (see dice.hpp). AIController is the way in; this header is for
// loops that want a decision inlined.
#pragma once

#include "glimmerdeep/battle/conditions.hpp"
#include "glimmerdeep/battle/dice.hpp"

namespace glimmerdeep {

template <class Dice>
class Mind {
public:
    Mind(const Battle& battle, Seat seat, Dice& dice)
        : battle_(battle), self_(battle[seat]), dice_(dice), seat_(seat) {}

    Command decide() {
        Command command;
        if (self_.mind == MindKind::tactics) {
            command = by_tactics();
        } else if (self_.mind == MindKind::patterns) {
            command = by_patterns();
        } else if (self_.mind == MindKind::utility) {
            command = by_utility();
        }
        if (!command.skill) command = by_personality();
        if (!must_step_forward(battle_, seat_, data_of(command.skill))) return command;
        dice_.note({.type = ThoughtType::must_step_forward, .skill = command.skill});
        return {step_forward_skill};
    }

    /// Chooses among `targets`, of whom there is at least one.
    Command aim(SkillId skill, Seats targets) {
        const SkillData& data = data_of(skill);
        if (!takes_aim(data)) return {skill};
        if (data.type == SkillType::healing) return {skill, most_hurt(battle_, targets)};
        return {skill, aims_at_foes(data) ? pick_foe(targets) : dice_.any_of(targets)};
    }

private:
    /// Room for every pattern, or every known skill, of one battler.
    class Choices {
    public:
        void add(const Choice& choice) {
            if (count_ < items_.size()) items_[count_++] = choice;
        }
        bool empty() const { return count_ == 0; }
        std::span<const Choice> all() const { return {items_.data(), count_}; }

    private:
        std::array<Choice, std::max(max_patterns, max_known_skills)> items_;
        std::size_t count_ = 0;
    };

    const SkillData& data_of(SkillId skill) const { return battle_.content().skills[skill]; }

    Seats usable_on(SkillId skill, double heal_below = 1, int pattern = -1) {
        const Seats targets = useful_targets(battle_, seat_, data_of(skill), heal_below);
        if (!targets) dice_.note({.type = ThoughtType::unusable, .pattern = pattern, .skill = skill});
        return targets;
    }

    /// Has no skill if there is nothing to pick.
    Command pick_from(const Choices& choices) {
        if (choices.empty()) return {};
        const Choice& choice = dice_.pick(choices.all());
        return aim(*choice.skill, choice.targets);
    }

    Command attack() { return {attack_skill, pick_foe(foes_in_reach(battle_, seat_, data_of(attack_skill)))}; }

    Seat pick_foe(Seats foes) {
        if (foes.contains(self_.kept_target)) {
            dice_.note({.type = ThoughtType::kept_target, .target = self_.kept_target});
            return self_.kept_target;
        }
        dice_.note({.type = ThoughtType::aimed});
        if (!foes.rest()) return foes.first();
        switch (self_.tactics.targeting) {
            case Targeting::weakest:
                return foes.least([&](Seat foe) { return battle_[foe].hp; });
            case Targeting::strongest:
                return foes.least([&](Seat foe) { return -battle_[foe].hp; });
            case Targeting::closest:
                return foes.least([&](Seat foe) { return distance_to(foe); });
            case Targeting::farthest:
                return foes.least([&](Seat foe) { return -distance_to(foe); });
            case Targeting::mages:
                if (const Seats mages = foes.where([&](Seat foe) { return battle_[foe].tactics.role >= Role::mage; })) {
                    return mages.first();
                }
                break;
            case Targeting::random:
                break;
        }
        return dice_.any_of(foes);
    }

    /// A row counts for more than any number of slots.
    int distance_to(Seat foe) const {
        return (battle_.sheltered().contains(foe) ? max_enemies : 0) + std::abs(slot_of(foe) - slot_of(seat_));
    }

    Command by_personality() {
        const AiType type = self_.species().ai_type;
        double guard = 0;
        if (type == AiType::balanced) guard = battle_.rules().balanced_defend_chance;
        if (type == AiType::cautious && self_.hp_share() < battle_.rules().cautious_below) guard = 1;
        dice_.note({.type = ThoughtType::personality, .value = guard});
        return dice_.chance(guard) ? Command{defend_skill} : attack();
    }

    Command by_patterns() {
        Choices choices;
        ConditionType fixed_type{};
        int index = -1;
        for (const ActionPattern& pattern : self_.species().action_patterns) {
            ++index;
            const auto note = [&](ThoughtType type) {
                dice_.note({.type = type, .pattern = index, .skill = pattern.skill_id, .value = pattern.rating});
            };
            if (!choices.empty() && pattern.condition.type != fixed_type) {
                note(ThoughtType::pattern_outranked);
                continue;
            }
            const Seats usable = usable_on(pattern.skill_id, 1, index);
            if (!usable) continue;
            const PatternCheck check{battle_, seat_, index, data_of(pattern.skill_id)};
            const Seats targets = check.narrow(pattern.condition, usable);
            note(targets ? ThoughtType::pattern_entered : ThoughtType::pattern_unmet);
            if (!targets || pattern.rating <= 0) continue;
            fixed_type = pattern.condition.type;
            choices.add({&pattern.skill_id, targets, pattern.rating});
        }
        return pick_from(choices);
    }

    Command by_utility() {
        typename Dice::Contest contest(dice_, self_.species().utility_weights.noise);
        for (const SkillId skill : self_.species().known_skills) {
            const SkillData& data = data_of(skill);
            const auto enter = [&](Seat target, const UtilityScore& score) {
                dice_.note({.type = ThoughtType::scored, .skill = skill, .target = target, .score = score});
                contest.enter({skill, target}, score.total());
            };
            const Seats targets = usable_on(skill);
            if (takes_aim(data)) {
                for (const Seat target : targets) enter(target, score_of(data, Seats::of(target)));
            } else if (targets) {
                enter(no_seat, score_of(data, targets));
            }
        }
        return contest.winner();
    }

    UtilityScore score_of(const SkillData& skill, Seats targets) const {
        const UtilityWeights& weights = self_.species().utility_weights;
        UtilityScore score;
        for (const Seat target : targets) {
            score.base += base_score(skill.type, battle_[target], weights);
            if (skill.type != SkillType::damage) continue;
            const double rate = element_rate(*battle_[target].data, skill.element);
            const int damage = damage_of(battle_, force_of(battle_, seat_, skill), skill, target, 0, rate);
            if (rate > 1) score.weakness += weights.weakness;
            if (battle_[target].hp < damage) score.finishing += weights.finishing;
        }
        return score;
    }

    static double base_score(SkillType type, const Battler& target, const UtilityWeights& weights) {
        if (type == SkillType::damage) return weights.damage;
        if (type == SkillType::healing) return weights.healing * (1 - target.hp_share());
        if (type == SkillType::buff) return weights.buff;
        if (type == SkillType::debuff) return weights.debuff;
        if (type == SkillType::summon) return weights.summon;
        return type == SkillType::flee ? weights.flee : weights.defend;
    }

    Command by_tactics() {
        if (self_.tactics.role == Role::healer) {
            if (const Command aid = first_aid(); aid.skill) return aid;
        }
        const double guard = guard_chance();
        dice_.note({.type = ThoughtType::guard_chance, .value = guard});
        if (dice_.chance(guard)) return {defend_skill};
        const double share = skill_share();
        dice_.note({.type = ThoughtType::skill_share, .value = share});
        const Command command = dice_.chance(share) ? any_skill() : Command{};
        return command.skill ? command : attack();
    }

    /// Techniques are left to the player, who may be saving the gauge.
    template <class Visit>
    void for_each_tactical_skill(Visit visit) {
        for_each_known_skill(battle_, seat_, [&](const SkillId& skill) {
            if (skill != attack_skill && data_of(skill).resonance_cost == 0) visit(skill, data_of(skill));
        });
    }

    /// Reviving comes first; otherwise the skill that helps the most allies, and of those the first listed.
    Command first_aid() {
        Choice best{};
        for_each_tactical_skill([&](const SkillId& skill, const SkillData& data) {
            if (aims_at_foes(data) || (data.type != SkillType::healing && data.cures.empty())) return;
            const Seats patients = usable_on(skill, self_.data->heal_below);
            if (!patients) return;
            const int helped = hits_group(data) ? patients.size() : 1;
            const double urgency = data.target == SkillTarget::fallen_ally ? seat_count : helped;
            if (urgency > best.weight) best = {&skill, patients, urgency};
        });
        if (!best.targets) return {};
        dice_.note({.type = ThoughtType::first_aid, .skill = *best.skill});
        return aim(*best.skill, best.targets);
    }

    Command any_skill() {
        Choices choices;
        for_each_tactical_skill([&](const SkillId& skill, const SkillData& data) {
            const Seats targets = usable_on(skill, self_.data->heal_below);
            if (!targets) return;
            double weight = suits_role(data, targets) ? battle_.rules().favourite_skill_weight : 1;
            // A skill for a group is an even bet against two, rare against one and all but certain against eight.
            if (hits_group(data)) weight *= targets.size() * targets.size() / 4.0;
            dice_.note({.type = ThoughtType::skill_entered, .skill = skill, .value = weight});
            choices.add({&skill, targets, weight});
        });
        return pick_from(choices);
    }

    bool suits_role(const SkillData& skill, Seats targets) const {
        if (self_.tactics.role == Role::melee) return skill.type == SkillType::damage;
        if (self_.tactics.role == Role::ranged) return is_hostile(skill) && skill.status_effect_id;
        if (self_.tactics.role == Role::healer) return !is_hostile(skill);
        const auto is_weak = [&](Seat foe) { return element_rate(*battle_[foe].data, skill.element) > 1; };
        return skill.element && targets.where(is_weak);
    }

    double guard_chance() const {
        const BattleRules& rules = battle_.rules();
        const DefenseMethod method = self_.tactics.defense_method;
        if (method == DefenseMethod::never) return 0;
        if (method == DefenseMethod::when_hurt)
            return self_.hp_share() < rules.hurt_below ? rules.hurt_defend_chance : 0;
        return method == DefenseMethod::rarely ? rules.rarely_defend_chance : rules.often_defend_chance;
    }

    double skill_share() const {
        const BattleRules& rules = battle_.rules();
        const AttackMethod method = self_.tactics.attack_method;
        if (self_.tactics.role == Role::mage) return 1;
        if (method == AttackMethod::normal) return 0;
        if (method == AttackMethod::few) return rules.few_skills_share;
        return method == AttackMethod::balanced ? rules.balanced_skills_share : rules.frontal_skills_share;
    }

    const Battle& battle_;
    const Battler& self_;
    Dice& dice_;
    Seat seat_;
};

inline Command roll_command(const Battle& battle, Seat seat, Random& random) {
    RolledDice dice(random);
    return Mind(battle, seat, dice).decide();
}

}  // namespace glimmerdeep
