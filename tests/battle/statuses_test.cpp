// Statuses, and what plays off them: casts, counters and the Resonance gauge.
#include "glimmerdeep/battle/preview.hpp"
#include "support/arena.hpp"
#include "support/odds.hpp"

namespace glimmerdeep::test {

using enum BattleEventType;

TEST_CASE("statuses tick and run out on a skipped turn too", "[battle]") {
    Arena arena;
    const StatusId stun = arena.add(StatusData{.turns = 2, .skips_turn = true});
    const StatusId poison = arena.add(StatusData{.turns = 3, .hp_per_turn = -0.075});
    arena.add_hero();
    arena.add_enemy();
    arena.start().stage_status(foe, poison);
    arena.battle().stage_status(foe, stun);
    for (const auto& [foe_hp, hero_hp] : {std::pair{93, 100}, {86, 100}, {79, 94}, {79, 88}}) {
        arena.act(defend_skill);
        arena.wait();
        CHECK(arena[foe].hp == foe_hp);
        CHECK(arena[0].hp == hero_hp);
        CHECK(arena.events(turn_skipped).size() == (hero_hp == 100 ? 1 : 0));
    }
}

TEST_CASE("a poison death takes the path of any other", "[battle]") {
    Arena arena;
    const StatusId poison = arena.add(StatusData{.hp_per_turn = -0.001});
    const StatusId regen = arena.add(StatusData{.hp_per_turn = 0.5});
    arena.add_hero();
    arena.add_enemy();
    Battle& battle = arena.start();
    const Seat victim = GENERATE(Seat{0}, foe);
    battle.stage_vitals(victim, 1, 0);
    battle.stage_status(victim, poison);
    battle.stage_status(victim, regen);
    arena.act(defend_skill);
    arena.wait();
    CHECK(arena.log.back().type == died);
    CHECK(arena[victim].statuses.empty());
    CHECK(battle.state() == (victim == foe ? BattleState::victory : BattleState::defeat));
    CHECK(battle.rewards().xp == (victim == foe ? 10 : 0));
}

TEST_CASE("a winning blow ends the battle before its dealer's poison ticks", "[battle]") {
    Arena arena;
    const StatusId poison = arena.add(StatusData{.hp_per_turn = -1});
    arena.add_hero().stats.attack = 200;
    arena.add_enemy();
    arena.start().stage_status(0, poison);
    arena.act(attack_skill, foe);
    CHECK(arena.battle().state() == BattleState::victory);
}

TEST_CASE("a wound wakes a sleeper, and a cure lifts only what it names", "[battle]") {
    Arena arena;
    const StatusId sleep = arena.add(StatusData{.skips_turn = true, .ends_on_damage = true});
    const StatusId feeble = arena.add(StatusData{.attack_rate = 0.55});
    const StatusId silence = arena.add(StatusData{.blocks_magic = true});
    const SkillId salve = arena.add({.type = SkillType::buff, .target = SkillTarget::self, .cures = {feeble}});
    const SkillId spell = arena.add({.kind = SkillKind::magical});
    arena.add_hero({salve, spell});
    arena.add_enemy();
    Battle& battle = arena.start();
    battle.stage_status(foe, sleep);
    for (const StatusId status : {feeble, silence}) battle.stage_status(0, status);
    arena.act(attack_skill, foe);
    CHECK(arena[foe].hp == 97);
    CHECK_FALSE(arena[foe].has(sleep));
    arena.act(salve);
    arena.wait();
    CHECK(arena[0].stats.attack == 10);
    CHECK(battle.check({spell, foe}) == Refusal::silenced);
}

TEST_CASE("a status takes with the skill's chance times the target's rate", "[battle]") {
    Arena arena;
    const StatusId mark = arena.add(StatusData{});
    const SkillId curse = arena.add({.type = SkillType::debuff, .status_effect_id = mark, .status_chance = 0.8});
    const double rate = GENERATE(0, 0.5, 2);
    arena.add_hero({curse});
    arena.add_enemy().status_rates = {{mark, rate}};
    constexpr int trials = 1000;
    double taken = 0;
    for (int seed = 0; seed < trials; ++seed) {
        arena.start(seed);
        arena.act(curse, foe);
        taken += arena[foe].has(mark);
    }
    CHECK(taken / trials == about_chance(std::min(1.0, 0.8 * rate), trials));
    CHECK(estimate(arena.battle(), 0, curse, foe).status_chance == std::min(1.0, 0.8 * rate));
}

TEST_CASE("a status given again starts its count again, and a seventh finds no room", "[battle]") {
    Arena arena;
    std::vector<SkillId> curses(7);
    for (SkillId& curse : curses) curse = arena.add_curse(arena.add(StatusData{.turns = 50}));
    arena.add_hero(curses);
    arena.add_enemy();
    arena.start();
    for (const SkillId curse : curses) arena.act(curse, foe);
    CHECK(arena.events(unaffected).size() == 1);
    arena.act(curses[0], foe);
    CHECK(arena[foe].statuses.size() == 6);
    CHECK(arena[foe].turns_left(arena[foe].statuses[0]) == 50);
}

TEST_CASE("a cast lands after its turns, is paid then, and finds a new target if the old one fell", "[battle]") {
    Arena arena;
    const SkillId meteor = arena.add({.kind = SkillKind::magical, .power = 20, .mp_cost = 7, .cast_turns = 2});
    arena.add_hero({meteor});
    arena.add_hero().stats.attack = 200;
    arena.add_enemy();
    arena.add_enemy();
    arena.start();
    arena.act(meteor, foe);
    arena.act(attack_skill, foe);
    arena.wait();
    CHECK(arena.events(cast_continued).size() == 1);
    CHECK(arena[0].mp == 20);
    arena.act(defend_skill);
    arena.wait();
    CHECK(arena[foe + 1].hp == 72);
    CHECK(arena[0].mp == 13);
}

TEST_CASE("a weakness, a stun or silence breaks a cast and fills the gauge; a plain blow does not", "[battle]") {
    Arena arena;
    const SkillId meteor = arena.add({.kind = SkillKind::magical, .mp_cost = 7, .cast_turns = 1});
    const std::vector skills{attack_skill, arena.add({.element = arena.fire}),
                             arena.add_curse(arena.add(StatusData{.skips_turn = true})),
                             arena.add_curse(arena.add(StatusData{.blocks_magic = true}))};
    const auto [index, gauge] = GENERATE(table<int, int>({{0, 0}, {1, 45}, {2, 30}, {3, 30}}));
    arena.add_hero(skills);
    EnemyData& caster = arena.add_enemy();
    caster.action_patterns = {{meteor}};
    caster.element_rates = {{arena.fire, 2}};
    Battle& battle = arena.start(1, Opening::enemies_first);
    arena.act(skills[index], foe);
    CHECK(arena.events(cast_cancelled).size() == (index == 0 ? 0 : 1));
    CHECK(battle.resonance() == gauge);
    arena.wait();
    CHECK(arena[foe].mp == (index == 0 ? 13 : 20));
}

TEST_CASE("a counter is never countered", "[battle]") {
    Arena arena;
    arena.add_hero().counter_chance = 1;
    arena.add_enemy().counter_chance = 1;
    arena.start();
    arena.act(attack_skill, foe);
    CHECK(arena.events(countered).size() == 1);
    CHECK((arena[0].hp == 92 && arena[foe].hp == 92));
}

TEST_CASE("there is no counter to magic, beyond reach, or from the helpless or the dead", "[battle]") {
    Arena arena;
    const std::vector skills{arena.add({.kind = SkillKind::magical}), arena.add({.power = 200}),
                             arena.add({.status_effect_id = arena.add(StatusData{.skips_turn = true})})};
    CharacterData& archer = arena.add_hero();
    archer.row = Row::back;
    archer.reach = Reach::long_range;
    arena.add_hero(skills);
    arena.add_enemy().counter_chance = 1;
    arena.start();
    arena.act(attack_skill, foe);
    CHECK(arena.events(countered).empty());
    arena.act(skills[GENERATE(0, 1, 2)], foe);
    CHECK(arena.events(countered).empty());
}

TEST_CASE("guarding against real blows fills the gauge, and a technique needs it and a partner", "[battle]") {
    Arena arena;
    const SkillId duet = arena.add({.power = 5, .partners = {CharacterId{0}, CharacterId{1}}, .resonance_cost = 20});
    const StatusId stun = arena.add(StatusData{.skips_turn = true});
    arena.add_hero({duet});
    arena.add_hero({duet}).stats.attack = 30;
    arena.add_enemy();
    arena.content.rules.battle.resonance_max = 25;
    Battle& battle = arena.start();
    for (const int gauge : {15, 25}) {
        arena.wait();
        CHECK(battle.check({duet, foe}) == Refusal::no_resonance);
        arena.act(defend_skill);
        arena.act(defend_skill);
        arena.wait();
        CHECK(battle.resonance() == gauge);
    }
    Battle stunned = battle;
    stunned.stage_status(1, stun);
    CHECK(stunned.check({duet, foe}) == Refusal::partner_unable);
    arena.act(duet, foe);
    CHECK(arena.log.at(0).partner == 1);
    CHECK(arena[foe].hp == 100 - (10 + 30 + 5 - 2));
    CHECK(battle.resonance() == 5);
}

TEST_CASE("a status ends on time when a tick ends another in the same turn", "[battle][status]") {
    Arena arena;
    const StatusId poison = arena.add(StatusData{.turns = 2, .hp_per_turn = -0.01});
    const StatusId brief = arena.add(StatusData{.turns = 1});
    const StatusId doze = arena.add(StatusData{.turns = 9, .ends_on_damage = true});
    arena.add_hero();
    arena.add_enemy().action_patterns = {{defend_skill}};
    Battle& battle = arena.start();
    for (const StatusId status : {poison, brief, doze}) battle.stage_status(0, status);
    arena.act(defend_skill);
    REQUIRE(arena[0].statuses.size() == 1);
    CHECK(arena[0].turns_left(arena[0].statuses[0]) == 1);
    arena.act(defend_skill);
    CHECK(arena[0].statuses.empty());
}

TEST_CASE("a status lasts its turns across the wrap of its bearer's clock", "[battle][status]") {
    Arena arena;
    const StatusId status = arena.add(StatusData{.turns = 3});
    arena.add_hero();
    arena.add_enemy().action_patterns = {{defend_skill}};
    Battle& battle = arena.start();
    for (BattleLog log; arena[0].clock < UINT16_MAX; log.clear()) {
        battle.advance(log);
        if (battle.state() == BattleState::player_choice) battle.submit({defend_skill}, log);
    }
    battle.stage_status(0, status);
    for (int turn = 0; turn < 3; ++turn) {
        CHECK(arena[0].has(status));
        arena.act(defend_skill);
    }
    CHECK_FALSE(arena[0].has(status));
}

}  // namespace glimmerdeep::test
