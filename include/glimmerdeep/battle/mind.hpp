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
        if (!must_step_forward(battle_, seat_, battle_.move(command.skill))) return command;
        dice_.note({.type = ThoughtType::must_step_forward, .skill = command.skill});
        return {step_forward_skill};
    }

    /// Chooses among `targets`, of whom there is at least one.
    Command aim(SkillId skill, Seats targets) {
        const Move move = battle_.move(skill);
        if (!takes_aim(move)) return {skill};
        if (move.is(trait::healing)) return {skill, most_hurt(battle_, targets)};
        return {skill, aims_at_foes(move) ? pick_foe(targets) : dice_.any_of(targets)};
    }

private:
    /// Room for every pattern, or every known skill, of one battler.
    class Choices {
    public:
        void add(const Choice& choice) { items_[count_++] = choice; }
        bool empty() const { return count_ == 0; }
        std::span<const Choice> all() const { return {items_.data(), count_}; }

    private:
        std::array<Choice, Places::capacity> items_;
        std::size_t count_ = 0;
    };

    Seats usable_on(SkillId skill, Move move, double heal_below = 1, int pattern = -1) {
        const Seats targets = useful_targets(battle_, seat_, move, heal_below);
        if (!targets) dice_.note({.type = ThoughtType::unusable, .pattern = pattern, .skill = skill});
        return targets;
    }

    /// Has no skill if there is nothing to pick.
    Command pick_from(const Choices& choices) {
        if (choices.empty()) return {};
        const Choice& choice = dice_.pick(choices.all());
        return aim(*choice.skill, choice.targets);
    }

    Command attack() { return {attack_skill, pick_foe(foes_in_reach(battle_, seat_, battle_.move(attack_skill)))}; }

    Seat pick_foe(Seats foes) {
        if (!foes.rest()) return foes.first();
        if (foes.contains(self_.kept_target)) {
            dice_.note({.type = ThoughtType::kept_target, .target = self_.kept_target});
            return self_.kept_target;
        }
        dice_.note({.type = ThoughtType::aimed});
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
            const Move move = battle_.move(pattern.skill_id);
            const Seats usable = usable_on(pattern.skill_id, move, 1, index);
            if (!usable) continue;
            const Seats targets = PatternCheck{battle_, seat_, index, move}.narrow(pattern.condition, usable);
            note(targets ? ThoughtType::pattern_entered : ThoughtType::pattern_unmet);
            if (!targets || pattern.rating <= 0) continue;
            fixed_type = pattern.condition.type;
            choices.add({&pattern.skill_id, targets, pattern.rating});
        }
        return pick_from(choices);
    }

    using Contest = typename Dice::Contest;

    Command by_utility() {
        Contest contest(dice_, self_.species().utility_weights.noise);
        for (const SkillId skill : self_.species().known_skills) {
            with_known_traits(battle_.move(skill), [&](Move move) { enter(contest, skill, move); });
        }
        return contest.winner();
    }

    /// Once for each target, or for a group skill once, with the sum over its targets.
    void enter(Contest& contest, SkillId skill, Move move) {
        const Seats targets = usable_on(skill, move);
        if (!targets) return;
        const auto submit = [&](Seat target, const UtilityScore& score) {
            dice_.note({.type = ThoughtType::scored, .skill = skill, .target = target, .score = score});
            contest.enter({skill, target}, score.total());
        };
        const int force = force_of(battle_, seat_, move);
        if (takes_aim(move)) {
            for (const Seat target : targets) submit(target, score_of(move, force, target));
            return;
        }
        UtilityScore sum;
        for (const Seat target : targets) sum += score_of(move, force, target);
        submit(no_seat, sum);
    }

    UtilityScore score_of(Move move, int force, Seat target) const {
        const UtilityWeights& weights = self_.species().utility_weights;
        if (!move.is(trait::damage)) return {base_score(move->type, battle_[target], weights)};
        const double rate = element_rate(battle_, move, target);
        const bool would_fell = battle_[target].hp < damage_of(battle_, force, move, target, 0, rate);
        return {weights.damage, rate > 1 ? weights.weakness : 0, would_fell ? weights.finishing : 0};
    }

    static double base_score(SkillType type, const Battler& target, const UtilityWeights& weights) {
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

    /// Reviving comes first; otherwise the skill that helps the most allies, and of those the first listed.
    Command first_aid() {
        Choice best{};
        for (const int place : self_.first_aid) {
            const SkillId& skill = self_.listed_skill(place);
            const Move move = battle_.move(skill);
            const Seats patients = usable_on(skill, move, self_.data->heal_below);
            if (!patients) continue;
            const double urgency = move.is(trait::at_fallen) ? seat_count : (hits_group(move) ? patients.size() : 1);
            if (urgency > best.weight) best = {&skill, patients, urgency};
        }
        if (!best.targets) return {};
        dice_.note({.type = ThoughtType::first_aid, .skill = *best.skill});
        return aim(*best.skill, best.targets);
    }

    Command any_skill() {
        Choices choices;
        // A healer who has come this far has nobody to aid.
        for (const int place : self_.repertoire - (self_.tactics.role == Role::healer ? self_.first_aid : Places{})) {
            const SkillId& skill = self_.listed_skill(place);
            const Move move = battle_.move(skill);
            const Seats targets = usable_on(skill, move, self_.data->heal_below);
            if (!targets) continue;
            double weight = suits_role(move, targets) ? battle_.rules().favourite_skill_weight : 1;
            // A skill for a group is an even bet against two, rare against one and all but certain against eight.
            if (hits_group(move)) weight *= targets.size() * targets.size() / 4.0;
            dice_.note({.type = ThoughtType::skill_entered, .skill = skill, .value = weight});
            choices.add({&skill, targets, weight});
        }
        return pick_from(choices);
    }

    bool suits_role(Move move, Seats targets) const {
        if (self_.tactics.role == Role::melee) return move.is(trait::damage);
        if (self_.tactics.role == Role::ranged) return is_hostile(move) && move.is(trait::inflicts);
        if (self_.tactics.role == Role::healer) return !is_hostile(move);
        return move.is(trait::elemental) && battle_.weak_to(move->element, targets);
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
