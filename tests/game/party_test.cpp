// The bag, shops, equipment, remedies and what a battle leaves behind, on the classic heroes.
#include <catch2/catch.hpp>

#include "glimmerdeep/game/encounter.hpp"
#include "glimmerdeep/game/equipment.hpp"
#include "glimmerdeep/game/forecast.hpp"
#include "glimmerdeep/game/remedies.hpp"
#include "glimmerdeep/game/trade.hpp"
#include "glimmerdeep/lab/policy.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

struct Company {
    Content content = classic();
    GameState state;
    SkillId salve_skill = content.skills.put({.id = "salve",
                                              .type = SkillType::healing,
                                              .kind = SkillKind::fixed,
                                              .target = SkillTarget::ally,
                                              .power = 20});
    ItemId salve = content.items.put({.id = "salve", .price = 15, .skill_id = salve_skill});

    Company() {
        for (const char* name : {"champion", "knight"}) join(content, state, content.characters.find(name));
    }
    Battle battle_with(const char* group, Difficulty difficulty = Difficulty::normal) {
        return begin_battle(content, state, {content.encounters.find(group)}, difficulty);
    }
    void play_to_choice(Battle& battle) {
        while (!battle.over() && battle.state() != BattleState::player_choice) play_turn(battle, state);
    }
};

}  // namespace

TEST_CASE_METHOD(Company, "A shop takes the price, pays half, and refuses what cannot be afforded or carried",
                 "[game]") {
    const ItemData& item = content.items[salve];
    state.gold = 29;
    buy(state, item);
    buy(state, item);
    CHECK(std::pair(state.gold, state.count_of(item)) == std::pair(14, 1));
    sell(state, item);
    sell(state, item);
    CHECK(std::pair(state.gold, state.count_of(item)) == std::pair(21, 0));
    state.add_item(item, 500);
    CHECK(state.count_of(item) == most_of_an_item);
    CHECK_FALSE(can_buy(state, item));
}

TEST_CASE_METHOD(Company, "Equipment swaps with the bag, changes stats, and fits only its wearers", "[game]") {
    const ItemId ring = content.items.put({.id = "ring",
                                           .bonus = {.max_hp = 10, .attack = 2},
                                           .slot = GearSlot::charm,
                                           .wearers = {state.party[0].character}});
    CHECK_FALSE(equip(content, state, 0, GearSlot::charm, ring));
    state.add_item(content.items[ring], 1);
    CHECK_FALSE(equip(content, state, 1, GearSlot::charm, ring));
    CHECK_FALSE(equip(content, state, 0, GearSlot::weapon, ring));
    REQUIRE(equip(content, state, 0, GearSlot::charm, ring));
    CHECK(stats_of(content, state.party[0]).attack == 22);
    CHECK(state.items.empty());
    rest(content, state);
    CHECK(state.party[0].hp == 74);
    state.add_item(content.items[ring], most_of_an_item);
    CHECK_FALSE(can_take_off(content, state, state.party[0], GearSlot::charm));
    CHECK_FALSE(equip(content, state, 0, GearSlot::charm, {}));
    state.items.clear();
    REQUIRE(equip(content, state, 0, GearSlot::charm, {}));
    CHECK(state.party[0].hp == 64);
    CHECK(state.count_of(content.items[ring]) == 1);
}

TEST_CASE_METHOD(Company, "A remedy is spent only where it helps", "[game]") {
    const auto [hp, after] = GENERATE(table<int, int>({{64, 64}, {0, 0}, {10, 30}, {60, 64}}));
    state.add_item(content.items[salve], 1);
    state.party[0].hp = hp;
    CHECK(use_remedy(content, state, {salve_skill, salve}, 0) == (hp != after));
    CHECK(state.party[0].hp == after);
    CHECK(state.count_of(content.items[salve]) == (hp == after ? 1 : 0));
}

TEST_CASE_METHOD(Company, "Field damage never takes the last HP, and never wakes the fallen", "[game]") {
    state.party[1].hp = 0;
    apply_field_report(content, state, {.party_damage = 999});
    CHECK(std::pair(state.party[0].hp, state.party[1].hp) == std::pair(1, 0));
}

TEST_CASE_METHOD(Company, "A victory gives each living hero all the XP, and HP carries over", "[game]") {
    state.party[1].hp = 0;
    Battle battle = battle_with("cave_bats");
    for (play_to_choice(battle); !battle.over(); play_to_choice(battle))
        play_turn(battle, state, attack_command(battle));
    const int hp = battle[0].hp;
    conclude_battle(battle, state);
    CHECK(std::tuple(state.party[0].level, state.party[0].xp, state.party[0].hp) == std::tuple(2, 14, hp));
    CHECK(hp < 64);
    CHECK(std::pair(state.party[1].level, state.party[1].xp) == std::pair(1, 0));
    CHECK(state.gold == 9);
    CHECK(state.bestiary["cave_bat"].beaten == 3);
}

TEST_CASE_METHOD(Company, "An item used in battle is gone, and an element tried is remembered", "[game]") {
    const SkillId blaze = content.skills.put(
        {.id = "blaze", .kind = SkillKind::fixed, .power = 3, .element = content.elements.find("fire")});
    const ItemId flask = content.items.put({.id = "flask", .skill_id = blaze});
    state.add_item(content.items[flask], 2);
    Battle battle = battle_with("golem");
    play_to_choice(battle);
    play_turn(battle, state, {blaze, first_enemy_seat, flask});
    CHECK(state.count_of(content.items[flask]) == 1);
    CHECK(state.bestiary["stone_golem"].elements_tried == NameSet{"fire"});
}

TEST_CASE_METHOD(Company, "A species once beaten is forecast from its real mind", "[game]") {
    const Battle boar = battle_with("boar");
    CHECK_FALSE(forecast_for(boar, state, first_enemy_seat));
    state.bestiary["classic_boar"].beaten = state.bestiary["cave_bat"].beaten = 1;
    const Forecast of_boar = *forecast_for(boar, state, first_enemy_seat);
    CHECK(of_boar.skill == attack_skill);
    CHECK(of_boar.chance == Approx(0.625));
    CHECK(of_boar.target == no_seat);
    const Forecast of_bat = *forecast_for(battle_with("cave_bats"), state, first_enemy_seat);
    CHECK(of_bat.target == 1);
    CHECK(of_bat.target_chance == Approx(1));
}

TEST_CASE_METHOD(Company, "Difficulty scales enemies and leaves heroes alone", "[game]") {
    const auto [difficulty, hp, attack] = GENERATE(table<Difficulty, int, int>(
        {{Difficulty::gentle, 160, 12}, {Difficulty::normal, 200, 15}, {Difficulty::fierce, 230, 17}}));
    const Battle battle = battle_with("crystal_guardian", difficulty);
    CHECK(std::pair(battle[first_enemy_seat].hp, battle[first_enemy_seat].stats.attack) == std::pair(hp, attack));
    CHECK(battle[0].stats.attack == 20);
}

TEST_CASE_METHOD(Company, "A rest revives everyone and brings the monsters back", "[game]") {
    state.party[0].hp = 0;
    state.world.monster_hp["forest/boar"] = 0;
    state.world.steps.zones_entered.insert("main_corridor");
    rest(content, state);
    CHECK(state.party[0].hp == 64);
    CHECK(state.world == WorldState{});
}

}  // namespace glimmerdeep::test
