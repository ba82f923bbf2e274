// The four minds, written once for any kind of dice (see dice.hpp). AIController is the way in; this header is for
// loops that want a decision inlined.
#pragma once

#include <type_traits>

#include "glimmerdeep/battle/conditions.hpp"
#include "glimmerdeep/battle/dice.hpp"

namespace glimmerdeep {

/// `Dice` is a reference for dice that must outlast the decision.
template <class Dice>
class Mind {
public:
    Mind(const Battle& battle, Seat seat, Dice dice)
        : battle_(battle),
          self_(battle[seat]),
          profile_(*self_.profile),
          standpoint_(battle, seat),
          dice_(dice),
          seat_(seat) {}

    Command decide() {
        Command command;
        if (profile_.mind == MindKind::tactics) {
            command = by_tactics();
        } else if (profile_.mind == MindKind::patterns) {
            command = by_patterns();
        } else if (profile_.mind == MindKind::utility) {
            command = by_utility();
        }
        if (!command.skill) command = by_personality();
        if (!must_step_forward(battle_, seat_, command.skill)) return command;
        dice_.note({.type = ThoughtType::must_step_forward, .skill = command.skill});
        return {step_forward_skill};
    }

    /// Chooses among `targets`, of whom there is at least one.
    Command aim(SkillId skill, Move move, Seats targets) {
        if (!takes_aim(move)) return {skill};
        if (move.is(trait::healing)) return {skill, most_hurt(battle_, targets)};
        return {skill, aims_at_foes(move) ? pick_foe(targets) : dice_.any_of(targets)};
    }

private:
    Seats usable_on(SkillId skill, Move move, double heal_below = 1, int pattern = -1) {
        const Seats targets = standpoint_.useful_targets(move, heal_below);
        if (!targets) dice_.note({.type = ThoughtType::unusable, .pattern = pattern, .skill = skill});
        return targets;
    }

    /// Has no skill if there is nothing to pick.
    Command pick_from(const Choices& choices) {
        if (choices.total() <= 0) return {};
        const Choice& choice = dice_.pick(choices);
        return aim(choice.ploy->skill, choice.ploy->move, choice.targets);
    }

    Command attack() { return {attack_skill, pick_foe(standpoint_.foes_in_reach(battle_.move(attack_skill)))}; }

    Seat pick_foe(Seats foes) {
        if (foes.contains(self_.kept_target)) {
            if (foes.rest()) dice_.note({.type = ThoughtType::kept_target, .target = self_.kept_target});
            return self_.kept_target;
        }
        if (!foes.rest()) return foes.first();
        dice_.note({.type = ThoughtType::aimed});
        switch (profile_.targeting) {
            case Targeting::weakest:
                return foes.least([&](Seat foe) { return battle_[foe].hp; });
            case Targeting::strongest:
                return foes.least([&](Seat foe) { return -battle_[foe].hp; });
            case Targeting::closest:
                return foes.least([&](Seat foe) { return distance_to(foe); });
            case Targeting::farthest:
                return foes.least([&](Seat foe) { return -distance_to(foe); });
            case Targeting::mages:
                if (const Seats mages =
                        foes.where([&](Seat foe) { return battle_[foe].profile->role >= Role::mage; })) {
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

    double guard_chance() const {
        const Wariness& wariness = profile_.wariness;
        return wariness.below > 1 || self_.hp_share() < wariness.below ? wariness.chance : 0;
    }

    Command by_personality() {
        const double guard = guard_chance();
        dice_.note({.type = ThoughtType::personality, .value = guard});
        return dice_.chance(guard) ? Command{defend_skill} : attack();
    }

    Command by_patterns() {
        Choices::Room room;
        Choices choices(room);
        ConditionType fixed_type{};
        for (const Ploy& pattern : profile_.ploys) {
            if (!choices.empty() && pattern.condition_type != fixed_type) {
                note(ThoughtType::pattern_outranked, pattern);
                continue;
            }
            const Seats targets = targets_of(pattern);
            if (!targets || pattern.weight <= 0) continue;
            fixed_type = pattern.condition_type;
            choices.add(pattern, targets, pattern.weight);
        }
        return pick_from(choices);
    }

    Seats targets_of(const Ploy& pattern) {
        if (!gates_are_open(battle_, seat_, pattern)) {
            // This only picks the remark, so it is compiled away where nobody listens.
            if (usable_on(pattern.skill, pattern.move, 1, pattern.place)) note(ThoughtType::pattern_unmet, pattern);
            return {};
        }
        Seats targets = with_known_traits<family::plain_blows, family::strikes>(
            pattern.move, [&](Move move) { return usable_on(pattern.skill, move, 1, pattern.place); });
        if (!targets) return {};
        for (const Condition& filter : pattern.filters)
            targets = filtered(battle_, seat_, pattern.move, filter, targets);
        note(targets ? ThoughtType::pattern_entered : ThoughtType::pattern_unmet, pattern);
        return targets;
    }

    void note(ThoughtType type, const Ploy& pattern) {
        dice_.note({.type = type, .pattern = pattern.place, .skill = pattern.skill, .value = pattern.weight});
    }

    using Contest = typename std::remove_reference_t<Dice>::Contest;

    Command by_utility() {
        Contest contest(dice_, self_.species().utility_weights.noise);
        for (const Ploy& ploy : profile_.ploys) {
            with_known_traits<family::plain_blows, family::strikes, family::charms>(
                ploy.move, [&](Move move) { enter(contest, ploy.skill, move); });
        }
        return contest.winner();
    }

    /// Once for each target, or for a group skill once, with the sum over its targets.
    void enter(Contest& contest, SkillId skill, Move move) {
        const Seats targets = usable_on(skill, move);
        if (!targets) return;
        const int force = force_of(battle_, seat_, move);
        if (takes_aim(move)) {
            for (const Seat target : targets) enter(contest, {skill, target}, score_of(move, force, target));
            return;
        }
        UtilityScore sum;
        for (const Seat target : targets) sum += score_of(move, force, target);
        enter(contest, {skill}, sum);
    }

    void enter(Contest& contest, Command command, UtilityScore score) {
        dice_.note({.type = ThoughtType::scored, .skill = command.skill, .target = command.target, .score = score});
        contest.enter(command, score.total());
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
        if (profile_.role == Role::healer) {
            if (Command aid = first_aid(); aid.skill) return aid;
        }
        const double guard = guard_chance();
        dice_.note({.type = ThoughtType::guard_chance, .value = guard});
        if (dice_.chance(guard)) return {defend_skill};
        dice_.note({.type = ThoughtType::skill_share, .value = profile_.skill_share});
        Command command = dice_.chance(profile_.skill_share) ? any_skill() : Command{};
        return command.skill ? command : attack();
    }

    /// Reviving comes first; otherwise the skill that helps the most allies, and of those the first listed.
    Command first_aid() {
        const Ploy* best = nullptr;
        Seats best_patients{};
        int best_urgency = 0;
        for (const Ploy& ploy : profile_.first_aid) {
            const Seats patients = with_known_traits<family::remedies>(
                ploy.move, [&](Move move) { return usable_on(ploy.skill, move, self_.data->heal_below); });
            if (!patients) continue;
            const int urgency =
                ploy.move.is(trait::at_fallen) ? seat_count : (hits_group(ploy.move) ? patients.size() : 1);
            if (urgency <= best_urgency) continue;
            best = &ploy;
            best_patients = patients;
            best_urgency = urgency;
        }
        if (best == nullptr) return {};
        dice_.note({.type = ThoughtType::first_aid, .skill = best->skill});
        return aim(best->skill, best->move, best_patients);
    }

    Command any_skill() {
        Choices::Room room;
        Choices choices(room);
        for (const Ploy& ploy : profile_.ploys) {
            with_known_traits<family::strikes, family::charms>(ploy.move, [&](Move move) {
                const Seats targets = usable_on(ploy.skill, move, self_.data->heal_below);
                if (!targets) return;
                const bool finds_weakness = move.is(trait::elemental) && battle_.weak_to(move->element, targets);
                double weight = finds_weakness ? ploy.weight_on_weakness : ploy.weight;
                // A skill for a group is an even bet against two, rare against one and all but certain against eight.
                if (hits_group(move)) weight *= targets.size() * targets.size() / 4.0;
                dice_.note({.type = ThoughtType::skill_entered, .skill = ploy.skill, .value = weight});
                if (weight > 0) choices.add(ploy, targets, weight);
            });
        }
        return pick_from(choices);
    }

    const Battle& battle_;
    const Battler& self_;
    const Profile& profile_;
    Standpoint standpoint_;
    Dice dice_;
    Seat seat_;
};

inline Command roll_command(const Battle& battle, Seat seat, Random& random) {
    return Mind(battle, seat, RolledDice(random)).decide();
}

}  // namespace glimmerdeep
