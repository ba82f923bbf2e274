#include "quartermaster.hpp"

#include "glimmerdeep/battle/hero.hpp"
#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/game/equipment.hpp"
#include "glimmerdeep/game/remedies.hpp"
#include "glimmerdeep/game/trade.hpp"
#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {
namespace {

constexpr double heal_below = 0.55;
constexpr double refill_below = 0.2;
constexpr int medicine_stock = 3;

/// A hero's best stat counts double, so that the sword goes to the fighter and the lens to the mage.
int worth_of(const Content& content, const Hero& hero) {
    const Stats stats = stats_of(content, hero);
    const Stats& own = content.characters[hero.character].stats;
    return stats.max_hp / 4 + stats.max_mp / 3 + stats.attack + stats.defense + stats.speed + stats.magic +
           stats.magic_defense + (own.attack >= own.magic ? stats.attack : stats.magic);
}

int gain_from(const Content& content, const Hero& hero, const ItemData& item) {
    return can_wear(hero, item)
               ? worth_of(content, wearing(hero, *item.slot, content.items.id_of(item))) - worth_of(content, hero)
               : 0;
}

Picks plan_dressing(const Content& content, const GameState& state) {
    Picks best;
    int best_gain = 0;
    for (const ItemData& item : content.items) {
        for (int place = 0; item.slot && state.count_of(item) > 0 && place < state.party.size(); ++place) {
            const int gain = gain_from(content, state.party[place], item);
            if (gain <= best_gain || !can_take_off(content, state, state.party[place], *item.slot)) continue;
            best_gain = gain;
            best = {"Equipment", place, static_cast<int>(*item.slot), content.items.id_of(item).index};
        }
    }
    return best;
}

Picks plan_remedy(const Content& content, const GameState& state, int patient, bool for_mp) {
    const auto helps = [&](const Remedy& remedy) {
        return would_help(content, state, remedy, patient) && (content.skills[remedy.skill].restores_mp > 0) == for_mp;
    };
    const ItemData* cheapest = nullptr;
    for (const ItemData& item : content.items) {
        if (helps({item.skill_id, content.items.id_of(item)}) && (cheapest == nullptr || item.price < cheapest->price))
            cheapest = &item;
    }
    if (cheapest != nullptr) return {"Items", content.items.id_of(*cheapest).index, patient};
    for (int caster = 0; caster < state.party.size(); ++caster) {
        for (const SkillId skill : skills_of(content, state.party[caster])) {
            if (helps({skill, {}, caster})) return {"Skills", caster, skill.index, patient};
        }
    }
    return {};
}

}  // namespace

Picks plan_upkeep(const Content& content, const GameState& state) {
    Picks picks = plan_dressing(content, state);
    for (int place = 0; picks.empty() && place < state.party.size(); ++place) {
        const Hero& hero = state.party[place];
        const Stats stats = stats_of(content, hero);
        if (hero.hp < heal_below * stats.max_hp) picks = plan_remedy(content, state, place, false);
        if (picks.empty() && stats.magic > stats.attack && hero.mp < refill_below * stats.max_mp)
            picks = plan_remedy(content, state, place, true);
    }
    return picks;
}

Picks plan_purchase(const Content& content, const GameState& state, const Menu& wares) {
    for (const bool wants_gear : {true, false}) {
        for (const MenuEntry& entry : wares.entries()) {
            const ItemData& item = content.items[id_in<ItemId>(entry)];
            const auto would_gain = [&](const Hero& hero) { return gain_from(content, hero, item) > 0; };
            const bool is_medicine = item.skill_id && works_outside_battle(content.skills[item.skill_id]);
            const auto wanted =
                wants_gear ? std::ranges::count_if(state.party, would_gain) : (is_medicine ? medicine_stock : 0);
            if (state.count_of(item) < wanted && can_buy(state, item)) return {entry.value};
        }
    }
    return {};
}

bool needs_rest(const Content& content, const Party& party) {
    return std::ranges::any_of(party, [&](const Hero& hero) {
        const Stats stats = stats_of(content, hero);
        return 2 * hero.hp < stats.max_hp || 3 * hero.mp < stats.max_mp;
    });
}

}  // namespace glimmerdeep
