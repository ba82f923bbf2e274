#include "glimmerdeep/battle/concerns.hpp"

#include "glimmerdeep/battle/conditions.hpp"

namespace glimmerdeep {
namespace {

void watch_wounds(Concerns& concerns, Share below, bool of_allies) {
    auto entry = std::ranges::find(concerns.wounds, below, &Concerns::Wounds::below);
    if (entry == concerns.wounds.end()) entry = concerns.wounds.insert(entry, {below, false});
    entry->of_allies |= of_allies;
}

/// Follows Standpoint::useful_targets.
void watch_move(Concerns& concerns, Move move, Share heal_below) {
    concerns.dearest_price = std::max(concerns.dearest_price, move->mp_cost);
    if (move->mp_cost > 0 && std::ranges::count(concerns.prices, move->mp_cost) == 0)
        concerns.prices.push_back(move->mp_cost);
    const bool is_intricate_healing = move.is(trait::healing) && (move->power <= 0 || aims_at_foes(move));
    if (is_intricate_healing || move.is(trait::restores_mp | trait::resonant | trait::partnered)) {
        return concerns.intricate_moves.push_back(move);
    }
    if (always_matters(move)) return;
    std::vector<StatusId>& statuses = aims_at_foes(move) ? concerns.statuses_of_foes : concerns.statuses_of_allies;
    if (move.is(trait::inflicts)) statuses.push_back(move->status_effect_id);
    std::ranges::copy(move->cures, std::back_inserter(statuses));
    if (move.is(trait::healing)) watch_wounds(concerns, heal_below, !move.is(trait::at_self));
}

void watch_condition(Concerns& concerns, const Ploy& pattern) {
    std::ranges::copy_if(pattern.gates, std::back_inserter(concerns.round_gates), is_on_round);
    for (const Condition& filter : pattern.filters) {
        if (is_on_hp(filter)) {
            watch_wounds(concerns, Share(filter.value), filter.type == ConditionType::ally_hp_below);
        } else {
            concerns.statuses_of_foes.push_back(filter.status);
        }
    }
}

}  // namespace

Concerns concerns_of(const Profile& profile) {
    Concerns concerns;
    if (profile.wariness.below) watch_wounds(concerns, *profile.wariness.below, false);
    for (const Ploy& aid : profile.first_aid) watch_move(concerns, aid.move, profile.heal_below);
    for (const Ploy& ploy : profile.ploys) {
        // Scores are not remembered.
        if (profile.mind != MindKind::utility) watch_move(concerns, ploy.move, profile.heal_below);
        watch_condition(concerns, ploy);
    }
    concerns.looks_afresh =
        !concerns.wounds.empty() || !concerns.round_gates.empty() || !concerns.intricate_moves.empty();
    return concerns;
}

}  // namespace glimmerdeep
