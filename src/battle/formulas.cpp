#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

double mean_speed(const Battle& battle, Seats side) {
    const Seats living = battle.living() & side;
    double sum = 0;
    for (const Seat seat : living) sum += battle[seat].stats.speed;
    return living ? sum / living.size() : 0;
}

}  // namespace

double flee_chance(const Battle& battle) {
    const BattleRules& rules = battle.rules();
    const double lead = mean_speed(battle, Seats::heroes()) - mean_speed(battle, Seats::enemies());
    return std::min(std::max(rules.flee_base + rules.flee_per_speed * lead, rules.flee_min), rules.flee_max);
}

Seat partner_for(const Battle& battle, Seat user, Move move) {
    if (!is_hero(user)) return no_seat;
    for (const Seat seat : battle.allies_of(user) - Seats::of(user)) {
        const bool is_named = std::ranges::count(move->partners, battle.hero(seat).character) > 0;
        if (is_named && battle[seat].can_act() && !is_silenced_from(battle[seat], move)) return seat;
    }
    return no_seat;
}

}  // namespace glimmerdeep
