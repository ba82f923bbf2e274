#include "glimmerdeep/battle/conditions.hpp"

namespace glimmerdeep {
namespace {

/// For the next turn of `seat`, whose pattern it is.
bool is_open(const Battle& battle, Seat seat, const Ploy& pattern, const Condition& gate) {
    if (gate.type == ConditionType::once) return !battle[seat].spent_patterns.contains(pattern.place);
    if (is_on_round(gate)) return is_open_in(battle.round_of_next_turn(seat), gate);
    const int others = (battle.allies_of(seat) - Seats::of(seat)).size();
    return gate.type == ConditionType::allies_alive_below ? others < gate.value : others > gate.value;
}

Seats filtered_by_status(const Battle& battle, Seat seat, Move move, const Condition& filter, Seats targets) {
    const Seats foes = aims_at_foes(move) ? targets : Standpoint(battle, seat).foes_in_reach(battle.move(attack_skill));
    const Seats bearers = battle.bearing(filter.status, foes);
    const Seats matching = filter.type == ConditionType::target_has_status ? bearers : foes - bearers;
    return aims_at_foes(move) || !matching ? matching : targets;
}

/// A condition on HP also says whom such a skill is for.
bool is_for_one_living_ally(Move move) { return takes_aim(move) && !move.is(trait::at_foes | trait::at_fallen); }

Seats filtered_by_hp(const Battle& battle, Seat seat, Move move, const Condition& filter, Seats targets) {
    const Seats self = Seats::of(seat);
    const Seats watched = filter.type == ConditionType::self_hp_below ? self : battle.allies_of(seat) - self;
    const Seats hurt = battle.hurt_below(Share(filter.value), watched);
    return !hurt || is_for_one_living_ally(move) ? hurt & targets : targets;
}

}  // namespace

Intent within_condition(const Battle& battle, Seat seat, const Ploy& pattern, Seats targets) {
    for (const Condition& gate : pattern.gates) {
        if (!is_open(battle, seat, pattern, gate)) return {};
    }
    for (const Condition& filter : pattern.filters) {
        targets = (is_on_hp(filter) ? filtered_by_hp : filtered_by_status)(battle, seat, pattern.move, filter, targets);
    }
    const bool is_for_the_hurt = is_for_one_living_ally(pattern.move) && std::ranges::any_of(pattern.filters, is_on_hp);
    return Intent(pattern.skill, pattern.move, targets, is_for_the_hurt ? Aim::most_hurt : usual_aim(pattern.move));
}

}  // namespace glimmerdeep
