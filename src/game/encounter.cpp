#include "glimmerdeep/game/encounter.hpp"

#include "glimmerdeep/content/content.hpp"

namespace glimmerdeep {
namespace {

Opening opening_for(Advantage advantage) {
    switch (advantage) {
        case Advantage::heroes:
            return Opening::heroes_first;
        case Advantage::enemies:
            return Opening::enemies_first;
        default:
            return Opening::even;
    }
}

bool shows_affinity(const BattleEvent& event) {
    const bool landed = event.type == BattleEventType::damaged || event.type == BattleEventType::healed ||
                        event.type == BattleEventType::unaffected;
    return landed && event.skill && !is_hero(event.target);
}

}  // namespace

void apply_field_report(const Content& content, GameState& state, const FieldReport& report) {
    for (Hero& hero : state.party) {
        if (hero.hp > 0) hero.hp = std::max(hero.hp - report.party_damage, 1);
    }
    for (const Loot& loot : report.loot) {
        if (loot.item) state.add_item(content.items[loot.item], 1);
        state.add_gold(loot.gold);
    }
}

Battle begin_battle(const Content& content, GameState& state, const Clash& clash, Difficulty difficulty) {
    const BattleRules& rules = content.rules.battle;
    const double might =
        difficulty == Difficulty::gentle ? rules.easy_might : (difficulty == Difficulty::fierce ? rules.hard_might : 1);
    return {content,
            {state.party, clash.encounter, state.world.random.fork(), opening_for(clash.advantage),
             clash.enemy_hp_share, state.resonance, might}};
}

BattleLog play_turn(Battle& battle, GameState& state, const Command& command) {
    const Content& content = battle.content();
    const Battle before = battle;  // A blow that ends a boss's form teaches about that form, not the next.
    BattleLog log;
    if (battle.state() == BattleState::player_choice) {
        battle.submit(command, log);
        if (command.item) state.add_item(content.items[command.item], -1);
    } else {
        battle.advance(log);
    }
    for (const BattleEvent& event : log) {
        if (!shows_affinity(event) || !before[event.target].enemy) continue;
        if (const ElementId element = content.skills[event.skill].element) {
            state.bestiary[content.enemies[before[event.target].enemy].id].elements_tried.insert(
                content.elements[element].id);
        }
    }
    return log;
}

Spoils conclude_battle(const Battle& battle, GameState& state) {
    const Content& content = battle.content();
    state.party = battle.party();
    state.resonance = battle.resonance();
    Spoils spoils{.before = state.party};
    if (battle.state() != BattleState::victory) return spoils;

    spoils.rewards = battle.rewards();
    for (Hero& hero : state.party) {
        if (hero.hp > 0) gain_xp(content, hero, spoils.rewards.xp);
    }
    state.add_gold(spoils.rewards.gold);
    for (const ItemId drop : spoils.rewards.drops) state.add_item(content.items[drop], 1);
    for (const EnemyId enemy : spoils.rewards.beaten) ++state.bestiary[content.enemies[enemy].id].beaten;
    return spoils;
}

}  // namespace glimmerdeep
