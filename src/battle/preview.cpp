#include "glimmerdeep/battle/preview.hpp"

#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {

Estimate estimate(const Battle& battle, Seat user, SkillId skill, Seat target, bool known) {
    const SkillData& data = battle.content().skills[skill];
    const double rate = known ? element_rate(battle, data, target) : 1;
    const int force = force_of(battle, user, data);
    Estimate result{.affinity = affinity_at(rate),
                    .hit_chance = std::min(1.0, hit_chance_of(data, battle[user])),
                    .status_chance = rate > 0 ? std::min(1.0, status_chance_of(data, battle[target])) : 0};
    if (data.type == SkillType::damage) {
        const int spread = battle.rules().damage_spread;
        result.least = damage_of(battle, force, data, target, -spread, rate);
        result.most = damage_of(battle, force, data, target, spread, rate);
    } else if (data.type == SkillType::healing) {
        result.least = result.most = std::clamp(force, 0, battle[target].stats.max_hp - battle[target].hp);
    }
    return result;
}

Affinity affinity_of(const BattlerData& battler, ElementId element) {
    return affinity_at(rate_for(battler.element_rates, element));
}

std::vector<UpcomingTurn> upcoming_turns(const Battle& battle) {
    std::vector<UpcomingTurn> turns;
    const auto add = [&](const Battle::Order& order, Seats acting, bool next_round) {
        for (const Seat seat : order) {
            if (acting.contains(seat)) turns.push_back({seat, next_round});
        }
    };
    if (battle.waiting()) {
        add(battle.order(), battle.waiting(), false);
    } else {
        add(battle.order_by_speed(), battle.living(), false);
    }
    add(battle.order_by_speed(), battle.living(), true);
    return turns;
}

}  // namespace glimmerdeep
