#include <map>

#include "glimmerdeep/battle/preview.hpp"
#include "glimmerdeep/battle/targets.hpp"
#include "support/arena.hpp"
#include "support/odds.hpp"

namespace glimmerdeep::test {
namespace {

using enum BattleEventType;

/// What one use of a skill takes from an enemy at half of its 100 HP.
int loss_from(Arena& arena, SkillId skill, std::uint64_t seed = 1) {
    arena.start(seed).stage_vitals(foe, 50, 0);
    arena.act(skill, foe);
    return 50 - arena[foe].hp;
}

}  // namespace

TEST_CASE("damage is attack plus power less defense, and at least 1", "[battle]") {
    const auto [kind, power, loss] = GENERATE(table<SkillKind, int, int>({{SkillKind::physical, 0, 8},
                                                                          {SkillKind::physical, 5, 13},
                                                                          {SkillKind::physical, -6, 2},
                                                                          {SkillKind::physical, -8, 1},
                                                                          {SkillKind::physical, -99, 1},
                                                                          {SkillKind::magical, 5, 18},
                                                                          {SkillKind::fixed, 5, 5}}));
    Arena arena;
    const SkillId skill = arena.add({.kind = kind, .power = power});
    arena.add_hero({skill}).stats.magic = 20;
    arena.add_enemy().stats.magic_defense = 7;
    CHECK(loss_from(arena, skill) == loss);
}

TEST_CASE("the five rolls are equally likely, and the estimate spans them", "[battle]") {
    Arena arena;
    arena.content.rules.battle = {};
    arena.add_hero();
    arena.add_enemy();
    constexpr int trials = 3000;
    std::map<int, double> shares;
    for (int seed = 0; seed < trials; ++seed) shares[loss_from(arena, attack_skill, seed)] += 1.0 / trials;
    CHECK(shares.size() == 5);
    for (int loss = 6; loss <= 10; ++loss) CHECK(shares[loss] == about_chance(0.2, trials));
    const Estimate range = estimate(arena.battle(), 0, attack_skill, foe);
    CHECK(range.least == 6);
    CHECK(range.most == 10);
}

TEST_CASE("an element's rate multiplies damage and rounds down", "[battle]") {
    const auto [power, rate, loss, affinity] =
        GENERATE(table<int, double, int, Affinity>({{1, 1.5, 13, Affinity::weak},
                                                    {1, 0.5, 4, Affinity::resistant},
                                                    {1, 0.01, 1, Affinity::resistant},
                                                    {92, 0.29, 29, Affinity::resistant},
                                                    {1, 0, 0, Affinity::immune},
                                                    {1, -1.5, -13, Affinity::absorbs},
                                                    {99, -1, -50, Affinity::absorbs}}));
    Arena arena;
    const SkillId flame = arena.add({.power = power, .element = arena.fire});
    arena.add_hero({flame});
    arena.add_enemy().element_rates = {{arena.fire, rate}};
    CHECK(loss_from(arena, flame) == loss);
    CHECK(arena.log[1].affinity == affinity);
    CHECK(estimate(arena.battle(), 0, flame, foe).affinity == affinity);
    CHECK(estimate(arena.battle(), 0, flame, foe, false).most == 8 + power);
}

TEST_CASE("misses and criticals come only from the skill or a status", "[battle]") {
    Arena arena;
    const SkillId wild = arena.add({.hit_chance = 0.8, .critical_chance = 0.25});
    const SkillId spell = arena.add({.kind = SkillKind::magical});
    const StatusId blind = arena.add(StatusData{.hit_rate = 0});
    arena.add_hero({wild, spell});
    arena.add_enemy();
    constexpr int trials = 3000;
    std::map<int, double> shares;
    for (int seed = 0; seed < trials; ++seed) shares[loss_from(arena, wild, seed)] += 1.0 / trials;
    CHECK(shares[0] == about_chance(0.2, trials));
    CHECK(shares[12] == about_chance(0.2, trials));
    CHECK(shares[8] == about_chance(0.6, trials));

    arena.start().stage_status(0, blind);
    arena.act(attack_skill, foe);
    CHECK(arena.events(missed).size() == 1);
    arena.act(spell, foe);
    CHECK(arena[foe].hp == 92);
}

TEST_CASE("Defend doubles both defenses until the defender's next turn starts", "[battle]") {
    Arena arena;
    const SkillId blow = arena.add({.kind = GENERATE(SkillKind::physical, SkillKind::magical)});
    arena.add_hero();
    arena.add_enemy().action_patterns = {{blow}};
    arena.start();
    arena.act(defend_skill);
    arena.wait();
    CHECK(arena[0].hp == 94);
    CHECK(arena.events(damaged).at(0).guarded);
    CHECK_FALSE(arena[0].defending);
    arena.act(attack_skill, foe);
    arena.wait();
    CHECK(arena[0].hp == 86);
}

TEST_CASE("a guard breaker ignores a guard and ends it for those who follow", "[battle]") {
    Arena arena;
    const SkillId breaker = arena.add({.breaks_guard = true});
    arena.add_hero({breaker});
    arena.add_hero();
    arena.add_enemy().action_patterns = {{defend_skill}};
    arena.start(1, Opening::enemies_first);
    arena.act(breaker, foe);
    CHECK(arena.events(guard_broken).size() == 1);
    arena.act(attack_skill, foe);
    CHECK(arena[foe].hp == 84);
}

TEST_CASE("healing is power plus magic, up to max HP, and MP is paid", "[battle]") {
    const auto [before, after] = GENERATE(table<int, int>({{50, 65}, {85, 100}, {99, 100}, {100, 100}}));
    Arena arena;
    const SkillId cure = arena.add({.type = SkillType::healing, .target = SkillTarget::ally, .power = 5, .mp_cost = 4});
    arena.add_hero({cure}).stats.attack = 77;
    arena.add_enemy();
    arena.start().stage_vitals(0, before, 4);
    CHECK(estimate(arena.battle(), 0, cure, 0).most == after - before);
    arena.act(cure, 0);
    CHECK(arena[0].hp == after);
    CHECK(arena[0].mp == 0);
    CHECK(arena.events(unaffected).size() == (before == 100 ? 1 : 0));
    arena.wait();
    CHECK(arena.battle().check({cure, 0}) == Refusal::no_mp);
}

TEST_CASE("only a reviving skill takes the fallen, who act again from the next round", "[battle]") {
    Arena arena;
    const SkillId cure = arena.add({.type = SkillType::healing, .target = SkillTarget::ally});
    const SkillId raise = arena.add({.type = SkillType::healing, .target = SkillTarget::fallen_ally, .power = 20});
    arena.add_hero({cure, raise});
    arena.add_hero();
    arena.add_enemy();
    Battle& battle = arena.start();
    battle.stage_vitals(1, 0, 0);
    arena.wait();
    CHECK(battle.check({cure, 1}) == Refusal::no_target);
    CHECK(battle.check({raise, 0}) == Refusal::no_target);
    arena.act(raise, 1);
    CHECK(arena[1].hp == 30);
    arena.wait();
    CHECK(battle.round() == 2);
    CHECK_FALSE(Standpoint(battle, 0).targets_of(battle.move(raise)));
}

TEST_CASE("an item lends its skill at once, for no MP, even to the silenced", "[battle]") {
    Arena arena;
    const SkillId bolt = arena.add({.kind = SkillKind::magical, .mp_cost = 99, .cast_turns = 2});
    const SkillId sip = arena.add(
        {.type = SkillType::healing, .kind = SkillKind::fixed, .target = SkillTarget::ally, .restores_mp = 15});
    const ItemId scroll = arena.content.items.put({.id = "scroll", .skill_id = bolt});
    const ItemId ether = arena.content.items.put({.id = "ether", .skill_id = sip});
    const StatusId silence = arena.add(StatusData{.blocks_magic = true});
    arena.add_hero();
    arena.add_enemy();
    Battle& battle = arena.start();
    battle.stage_status(0, silence);
    battle.stage_vitals(0, 100, 10);
    arena.wait();
    CHECK(battle.check({bolt, foe}) == Refusal::not_known);
    CHECK(battle.check({bolt, foe, ether}) == Refusal::not_known);
    arena.act(bolt, foe, scroll);
    CHECK(arena[foe].hp == 92);
    CHECK(arena[0].mp == 10);
    arena.act(sip, 0, ether);
    CHECK(arena[0].mp == 20);
    CHECK(arena[0].hp == 92);
}

TEST_CASE("rows shelter the back from close blows while the front stands", "[battle]") {
    Arena arena;
    const SkillId spell = arena.add({.kind = SkillKind::magical});
    const SkillId sweep = arena.add({.target = SkillTarget::all_foes});
    arena.add_hero({spell, sweep});
    arena.add_hero().reach = Reach::long_range;
    arena.add_enemy().stats.max_hp = 8;
    arena.add_enemy().row = Row::back;
    Battle& battle = arena.start();
    arena.wait();
    CHECK(battle.check({attack_skill, foe + 1}) == Refusal::out_of_reach);
    CHECK(battle.check({spell, foe + 1}) == Refusal::none);
    CHECK(Standpoint(battle, 1).targets_of(battle.move(attack_skill)) == battle.foes_of(1));
    arena.act(sweep);
    CHECK(arena[foe].hp == 0);
    CHECK(arena[foe + 1].hp == 100);
    CHECK(Standpoint(battle, 0).targets_of(battle.move(attack_skill)) == Seats::of(foe + 1));
    CHECK_FALSE(must_step_forward(battle, foe + 1, attack_skill));
}

TEST_CASE("a close battler in the back row spends a turn stepping forward", "[battle]") {
    Arena arena;
    arena.add_hero().row = Row::back;
    arena.add_hero();
    arena.add_enemy();
    arena.add_enemy().row = Row::back;
    Battle& battle = arena.start();
    CHECK(arena.chance(foe + 1, step_forward_skill) == 1);
    arena.act(attack_skill, foe);
    CHECK(arena.log.at(0).skill == step_forward_skill);
    CHECK(arena[foe].hp == 100);
    CHECK(arena[0].row == Row::front);
    arena.act(defend_skill);
    arena.act(attack_skill, foe + 1);
    CHECK(arena[foe + 1].hp == 92);
    CHECK(battle.party()[0].row == Row::back);
}

}  // namespace glimmerdeep::test
