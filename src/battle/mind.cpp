// Personality, patterns and tactics.
#include "glimmerdeep/battle/mind.hpp"

#include "glimmerdeep/battle/conditions.hpp"

namespace glimmerdeep {
namespace {

/// The bits of intents, and their weights.
using Rivals = FixedVector<Oddment, Places::capacity>;

class Mind {
public:
    Mind(const Battle& battle, Seat seat, Thoughts thoughts)
        : battle_(battle), seat_(seat), standpoint_(battle, seat), thoughts_(thoughts) {}

    std::vector<Oddment> weigh() {
        intents_.reserve(profile_.ploys.size() + 2);
        if (profile_.mind == MindKind::tactics) {
            by_tactics();
        } else if (profile_.mind != MindKind::patterns || !share_out(1, holding_patterns())) {
            by_personality();
        }
        return std::move(intents_);
    }

private:
    void add(Intent intent, double chance) {
        if (chance <= 0) return;
        const auto [command, move] = deed_for(battle_, seat_, {intent.skill()}, thoughts_);
        if (command.skill != intent.skill()) intent = Intent(command.skill, move);
        intents_.push_back({intent.bits(), chance});
    }

    /// Divides a chance by the weights of `rivals`. False if they have none.
    bool share_out(double chance, const Rivals& rivals) {
        const double total = total_weight(rivals, &Oddment::weight);
        if (total <= 0) return false;
        for (const auto& [bits, weight] : rivals) add(Intent(bits), chance * (weight / total));
        return true;
    }

    Seats usable_on(const Ploy& ploy, int pattern = -1) const {
        const Seats targets = standpoint_.useful_targets(ploy.move, profile_.heal_below);
        if (!targets) thoughts_.note({.type = ThoughtType::unusable, .pattern = pattern, .skill = ploy.skill});
        return targets;
    }

    Intent attack() const {
        const Move move = battle_.move(attack_skill);
        return {attack_skill, move, standpoint_.foes_in_reach(move), Aim::by_targeting};
    }

    /// Returns the chance that is left.
    double consider_defending(ThoughtType remark) {
        const Wariness& wariness = profile_.wariness;
        const double chance = !wariness.below || self_.is_below(*wariness.below) ? wariness.chance : 0;
        thoughts_.note({.type = remark, .value = chance});
        add(Intent(defend_skill, battle_.move(defend_skill)), chance);
        return 1 - chance;
    }

    void by_personality() { add(attack(), consider_defending(ThoughtType::personality)); }

    Rivals holding_patterns() const {
        Rivals holding;
        ConditionType fixed_type{};
        for (const Ploy& pattern : profile_.ploys) {
            if (!holding.empty() && pattern.condition_type != fixed_type) {
                note(ThoughtType::pattern_outranked, pattern);
                continue;
            }
            const Seats usable = usable_on(pattern, pattern.place);
            if (!usable) continue;
            const Intent intent = within_condition(battle_, seat_, pattern, usable);
            note(intent.targets() ? ThoughtType::pattern_entered : ThoughtType::pattern_unmet, pattern);
            if (!intent.targets() || pattern.weight <= 0) continue;
            fixed_type = pattern.condition_type;
            holding.push_back({intent.bits(), pattern.weight});
        }
        return holding;
    }

    void note(ThoughtType type, const Ploy& pattern) const {
        thoughts_.note({.type = type, .pattern = pattern.place, .skill = pattern.skill, .value = pattern.weight});
    }

    void by_tactics() {
        if (const Intent aid = first_aid(); aid.skill()) {
            thoughts_.note({.type = ThoughtType::first_aid, .skill = aid.skill()});
            return add(aid, 1);
        }
        const double acting = consider_defending(ThoughtType::guard_chance);
        if (acting <= 0) return;
        const double share = profile_.skill_share;
        thoughts_.note({.type = ThoughtType::skill_share, .value = share});
        const bool tries_skills = share > 0 && share_out(acting * share, usable_skills());
        add(attack(), tries_skills ? acting * (1 - share) : acting);
    }

    /// Reviving comes first; otherwise the skill that helps the most allies, and of those the first listed.
    Intent first_aid() const {
        Intent best;
        int best_urgency = 0;
        for (const Ploy& ploy : profile_.first_aid) {
            const Seats patients = usable_on(ploy);
            if (!patients) continue;
            const int urgency =
                ploy.move.is(trait::at_fallen) ? seat_count : (hits_group(ploy.move) ? patients.size() : 1);
            if (urgency <= best_urgency) continue;
            best = Intent(ploy.skill, ploy.move, patients);
            best_urgency = urgency;
        }
        return best;
    }

    Rivals usable_skills() const {
        Rivals usable;
        for (const Ploy& ploy : profile_.ploys) {
            const Move move = ploy.move;
            const Seats targets = usable_on(ploy);
            if (!targets) continue;
            const bool finds_weakness = move.is(trait::elemental) && battle_.weak_to(move->element, targets);
            double weight = finds_weakness ? ploy.weight_on_weakness : ploy.weight;
            // A skill for a group is an even bet against two, rare against one and all but certain against eight.
            if (hits_group(move)) weight *= targets.size() * targets.size() / 4.0;
            thoughts_.note({.type = ThoughtType::skill_entered, .skill = ploy.skill, .value = weight});
            usable.push_back({Intent(ploy.skill, move, targets).bits(), weight});
        }
        return usable;
    }

    const Battle& battle_;
    Seat seat_;
    const Battler& self_ = battle_[seat_];
    const Profile& profile_ = *self_.profile;
    Standpoint standpoint_;
    Thoughts thoughts_;
    std::vector<Oddment> intents_;
};

}  // namespace

std::vector<Oddment> intents_of(const Battle& battle, Seat seat, Thoughts thoughts) {
    return Mind(battle, seat, thoughts).weigh();
}

}  // namespace glimmerdeep
