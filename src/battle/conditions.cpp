#include "glimmerdeep/battle/conditions.hpp"

namespace glimmerdeep {
namespace {

struct PatternCheck {
    const Battle& battle;
    Seat seat;
    int pattern;
    Move move;

    Seats narrow(const Condition& condition, Seats targets) const;
    Seats narrow_to_foes(const Condition& condition, Seats targets) const;
    Seats narrow_to_allies(Seats hurt, Seats targets) const;
};

Seats PatternCheck::narrow(const Condition& condition, Seats targets) const {
    const auto only_if = [targets](bool holds) { return holds ? targets : Seats{}; };
    const auto is_low = [&](Seat ally) { return battle[ally].hp_share() < condition.value; };
    const Seats others = battle.allies_of(seat) - Seats::of(seat);
    const int round = battle.round_of_next_turn(seat);
    switch (condition.type) {
        case ConditionType::always:
            return targets;
        case ConditionType::self_hp_below:
            return is_low(seat) ? narrow_to_allies(Seats::of(seat), targets) : Seats{};
        case ConditionType::ally_hp_below:
            return narrow_to_allies(others.where(is_low), targets);
        case ConditionType::target_has_status:
        case ConditionType::target_lacks_status:
            return narrow_to_foes(condition, targets);
        case ConditionType::turn_count_greater_than:
            return only_if(round > condition.value);
        case ConditionType::every_n_rounds:
            return only_if(round > 0 && round % std::max(1, static_cast<int>(condition.value)) == 0);
        case ConditionType::once:
            return only_if(!battle[seat].spent_patterns.contains(pattern));
        case ConditionType::allies_alive_below:
            return only_if(others.size() < condition.value);
        case ConditionType::allies_alive_above:
            return only_if(others.size() > condition.value);
        case ConditionType::all_of:
            for (const Condition& part : condition.all_of) targets = narrow(part, targets);
            break;
    }
    return targets;
}

Seats PatternCheck::narrow_to_foes(const Condition& condition, Seats targets) const {
    const Seats foes = aims_at_foes(move) ? targets : Standpoint(battle, seat).foes_in_reach(battle.move(attack_skill));
    const Seats bearers = battle.bearing(condition.status, foes);
    const Seats matching = condition.type == ConditionType::target_has_status ? bearers : foes - bearers;
    return aims_at_foes(move) || !matching ? matching : targets;
}

Seats PatternCheck::narrow_to_allies(Seats hurt, Seats targets) const {
    if (!hurt) return {};
    if (!takes_aim(move) || move.is(trait::at_foes | trait::at_fallen)) return targets;
    return hurt & targets ? Seats::of(most_hurt(battle, hurt & targets)) : Seats{};
}

}  // namespace

Seats narrow_by_condition(const Battle& battle, Seat seat, const Ploy& pattern, Seats targets) {
    return PatternCheck{battle, seat, pattern.place, pattern.move}.narrow(*pattern.condition, targets);
}

}  // namespace glimmerdeep
