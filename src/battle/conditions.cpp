#include "glimmerdeep/battle/conditions.hpp"

namespace glimmerdeep {
namespace {

Seats filtered_by_status(const Battle& battle, Seat seat, Move move, const Condition& filter, Seats targets) {
    const Seats foes = aims_at_foes(move) ? targets : Standpoint(battle, seat).foes_in_reach(battle.move(attack_skill));
    const Seats bearers = battle.bearing(filter.status, foes);
    const Seats matching = filter.type == ConditionType::target_has_status ? bearers : foes - bearers;
    return aims_at_foes(move) || !matching ? matching : targets;
}

Seats filtered_by_hp(const Battle& battle, Seat seat, Move move, const Condition& filter, Seats targets) {
    const Seats self = Seats::of(seat);
    const Seats watched = filter.type == ConditionType::self_hp_below ? self : battle.allies_of(seat) - self;
    const Seats hurt = watched.where([&](Seat ally) { return battle[ally].hp_share() < filter.value; });
    if (!hurt) return {};
    if (!takes_aim(move) || move.is(trait::at_foes | trait::at_fallen)) return targets;
    return hurt & targets ? Seats::of(most_hurt(battle, hurt & targets)) : Seats{};
}

}  // namespace

Seats filtered(const Battle& battle, Seat seat, Move move, const Condition& filter, Seats targets) {
    const bool is_on_hp = filter.type == ConditionType::self_hp_below || filter.type == ConditionType::ally_hp_below;
    return is_on_hp ? filtered_by_hp(battle, seat, move, filter, targets)
                    : filtered_by_status(battle, seat, move, filter, targets);
}

}  // namespace glimmerdeep
