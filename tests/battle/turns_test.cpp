#include "glimmerdeep/battle/preview.hpp"
#include "glimmerdeep/battle/situation.hpp"
#include "support/arena.hpp"
#include "support/odds.hpp"

namespace glimmerdeep::test {
namespace {

using enum BattleEventType;
using Turns = std::vector<int>;

/// Who takes the next turns, with every hero defending.
Turns next_actors(Arena& arena, int count) {
    Turns seats;
    for (Battle& battle = arena.battle(); std::ssize(seats) < count; seats.push_back(battle.actor())) {
        battle.advance(arena.log);
        if (battle.state() == BattleState::player_choice) battle.submit({defend_skill}, arena.log);
    }
    return seats;
}

}  // namespace

TEST_CASE("the slower battler never acts first; ties go to heroes, then the lower slot", "[battle]") {
    Arena arena;
    for (const int speed : {5, 9, 5}) arena.add_hero().stats.speed = speed;
    for (const int speed : {5, 10, 4, 5}) arena.add_enemy().stats.speed = speed;
    Battle& battle = arena.start();
    CHECK(battle.state() == BattleState::intro);
    Turns promised;
    for (const UpcomingTurn turn : upcoming_turns(battle)) promised.push_back(turn.seat);
    CHECK(promised == Turns{5, 1, 0, 2, 4, 7, 6, 5, 1, 0, 2, 4, 7, 6});
    CHECK(next_actors(arena, 14) == promised);
    CHECK(battle.round() == 2);
}

TEST_CASE("a change of speed reorders the next round, not this one", "[battle]") {
    Arena arena;
    const SkillId slow = arena.add_curse(arena.add(StatusData{.turns = 2, .speed_rate = 0.1}));
    arena.add_hero({slow});
    arena.add_enemy();
    arena.add_enemy();
    arena.start();
    arena.act(slow, foe);
    const std::vector<UpcomingTurn> turns = upcoming_turns(arena.battle());
    CHECK_FALSE(turns.at(1).next_round);
    CHECK(turns.at(2).next_round);
    CHECK(next_actors(arena, 8) == Turns{4, 5, 0, 5, 4, 0, 4, 5});
}

TEST_CASE("an opening gives one side a free round before round 1", "[battle]") {
    Arena arena;
    arena.add_hero();
    arena.add_enemy();
    arena.start(1, Opening::heroes_first);
    CHECK(next_actors(arena, 3) == Turns{0, 0, 4});
    CHECK(arena.battle().round() == 1);
    CHECK(arena.events(round_began).at(0).amount == 0);
    arena.start(1, Opening::enemies_first);
    CHECK(next_actors(arena, 3) == Turns{4, 0, 4});
}

TEST_CASE("the chance to flee follows the mean speeds of the living", "[battle]") {
    const auto [speed, chance] =
        GENERATE(table<int, double>({{10, 0.5}, {13, 0.65}, {18, 0.9}, {99, 0.9}, {2, 0.1}, {0, 0.1}}));
    Arena arena;
    arena.add_hero().stats.speed = speed;
    arena.add_hero().stats.speed = 500;
    for (const int theirs : {8, 12}) arena.add_enemy().stats.speed = theirs;
    arena.start().stage_vitals(1, 0, 0);
    CHECK(flee_chance(arena.battle()) == Approx(chance));
}

TEST_CASE("a failed escape costs the turn", "[battle]") {
    Arena arena;
    arena.add_hero();
    arena.add_enemy();
    const std::uint64_t seed = GENERATE(range(0, 12));
    Battle& battle = arena.start(seed);
    arena.act(flee_skill);
    arena.wait();
    const bool escapes = Dice(Random{seed}).fraction() < 0.75;
    CHECK((battle.state() == BattleState::escaped) == escapes);
    CHECK(arena.events(flee_failed).size() == (escapes ? 0 : 1));
    CHECK(battle.party()[0].hp == (escapes ? 100 : 92));
}

TEST_CASE("a boss cannot be fled from", "[battle]") {
    Arena arena;
    arena.add_hero();
    arena.add_enemy();
    arena.content.encounters[arena.encounter].can_flee = false;
    arena.start();
    arena.wait();
    CHECK(arena.battle().check({flee_skill}) == Refusal::cannot_flee);
}

TEST_CASE("no blow is aimed at an empty slot", "[battle]") {
    Arena arena;
    arena.add_hero().stats.max_hp = 8;
    arena.add_hero();
    arena.add_enemy();
    arena.add_enemy();
    Battle& battle = arena.start(1, Opening::enemies_first);
    arena.wait();
    CHECK(arena.events(skill_used).at(0).target == 0);
    CHECK(arena.events(skill_used).at(1).target == 1);
    for (const Seat target : {no_seat, 0, 1, foe + 2, seat_count, foe + 32}) {
        CHECK(battle.check({attack_skill, target}) == Refusal::no_target);
    }
}

TEST_CASE("a double knock-out ends, and the heroes lose", "[battle]") {
    Arena arena;
    const SkillId blast = arena.add({.power = 200, .recoil = 1});
    arena.add_hero({blast});
    arena.add_enemy().action_patterns = {{blast}};
    arena.start(1, GENERATE(Opening::heroes_first, Opening::enemies_first));
    arena.wait();
    if (!arena.battle().over()) arena.act(blast, foe);
    CHECK(arena.events(died).size() == 2);
    CHECK(arena.battle().state() == BattleState::defeat);
}

TEST_CASE("an enemy that flees takes its rewards with it", "[battle]") {
    Arena arena;
    arena.add_hero().stats.attack = 200;
    arena.add_enemy();
    EnemyData& thief = arena.add_enemy();
    thief.action_patterns = {{flee_skill}};
    thief.gold_reward = 500;
    Battle& battle = arena.start();
    arena.act(attack_skill, foe);
    arena.wait();
    CHECK(arena[foe + 1].fled);
    CHECK(battle.state() == BattleState::victory);
    CHECK(battle.rewards().gold == 5);
    CHECK(battle.rewards().beaten.size() == 1);
}

TEST_CASE("a boss takes its next form at full strength, and the rewards of both add up", "[battle]") {
    Arena arena;
    const ItemId gem = arena.content.items.put({.id = "gem"});
    const StatusId poison = arena.add(StatusData{.hp_per_turn = -1});
    arena.add_hero().stats.attack = 500;
    EnemyData& second = arena.add_species();
    second.stats.max_hp = 300;
    second.xp_reward = 70;
    second.drop_item = gem;
    second.drop_chance = 1;
    arena.add_enemy().next_form = EnemyId{0};
    Battle& battle = arena.start();
    battle.stage_status(foe, poison);
    arena.act(GENERATE(attack_skill, defend_skill), foe);
    arena.wait();
    CHECK(arena.events(transformed).size() == 1);
    CHECK(arena.events(died).empty());
    CHECK(arena[foe].hp == 300);
    CHECK(arena[foe].statuses.empty());
    arena.act(attack_skill, foe);
    CHECK(battle.rewards().xp == 80);
    CHECK(battle.rewards().drops == std::vector{gem});
}

TEST_CASE("summoning stops at a full group, and the summoned are worth nothing", "[battle]") {
    Arena arena;
    const SkillId call = arena.add({.type = SkillType::summon, .summons = EnemyId{0}});
    const SkillId storm = arena.add({.target = SkillTarget::all_foes, .power = 500});
    arena.add_hero({storm}).stats.max_hp = 9000;
    arena.add_enemy().action_patterns = {{call}};
    Battle& battle = arena.start();
    CHECK(next_actors(arena, 5) == Turns{0, 4, 0, 4, 5});
    next_actors(arena, 40);
    CHECK(arena.events(summoned).size() == max_enemies - 1);
    CHECK(arena.chance(foe, attack_skill) == 1);
    CHECK(battle.name_of(foe + 7) == "enemy0 H");
    arena.act(storm);
    CHECK(battle.rewards().xp == 10);
}

TEST_CASE("twins keep their letters, and a field wound carries in", "[battle]") {
    Arena arena;
    arena.add_hero();
    arena.add_species();
    arena.add_species();
    arena.content.encounters[arena.encounter].enemies = {EnemyId{0}, EnemyId{1}, EnemyId{0}};
    Battle battle(arena.content, {.party = arena.start().party(), .encounter = arena.encounter, .enemy_hp_share = 0.5});
    battle.stage_vitals(foe, 0, 0);
    CHECK(battle.name_of(foe) == "enemy0 A");
    CHECK(battle.name_of(foe + 1) == "enemy1");
    CHECK(battle.name_of(foe + 2) == "enemy0 B");
    CHECK(battle[foe + 1].hp == 50);
}

TEST_CASE("edited data shows in a running battle", "[battle]") {
    Arena arena;
    arena.add_hero();
    arena.add_enemy();
    Battle& battle = arena.start();
    arena.wait();
    arena.content = Content(arena.content);
    EnemyData& edited = arena.content.enemies[EnemyId{0}];
    edited.stats.max_hp = 40;
    edited.action_patterns = {{defend_skill}};
    battle.refresh();
    CHECK(arena[foe].hp == 40);
    CHECK(arena.chance(foe, defend_skill) == 1);
}

TEST_CASE("a running battle takes up statuses and enemies that the data has gained", "[battle]") {
    Arena arena;
    arena.add_hero();
    arena.add_enemy();
    Battle& battle = arena.start();
    arena.wait();
    const StatusId hex = arena.add(StatusData{});
    arena.add_species().action_patterns = {{arena.add_curse(hex)}};
    const SkillId call = arena.add({.type = SkillType::summon, .summons = EnemyId{1}});
    arena.content.enemies[EnemyId{0}].action_patterns = {{call, 1, {ConditionType::once}}};
    battle.refresh();
    for (int round = 0; round < 2; ++round) arena.act(defend_skill);
    arena.wait();
    CHECK(arena[0].has(hex));
}

TEST_CASE("a status keeps its count across a reload, and takes up its new rates", "[battle]") {
    Arena arena;
    const StatusId weak = arena.add(StatusData{.turns = 3, .attack_rate = 0.5});
    const SkillId curse = arena.add_curse(weak);
    arena.add_hero({curse});
    arena.add_enemy();
    Battle& battle = arena.start();
    arena.act(curse, foe);
    arena.wait();
    const Marks situation = situation_of(battle, 0);
    arena.content.statuses[weak].attack_rate = 0.2;
    battle.refresh();
    CHECK(arena[foe].stats.attack == 2);
    CHECK(battle.bearing(weak, battle.seated()) == Seats::of(foe));
    CHECK(situation_of(battle, 0) == situation);
    for (const int left : {2, 1}) {
        REQUIRE(arena[foe].statuses.size() == 1);
        CHECK(arena[foe].turns_left(arena[foe].statuses[0]) == left);
        arena.act(defend_skill);
        arena.wait();
    }
    CHECK(arena[foe].stats.attack == 10);
    CHECK(situation_of(battle, 0) != situation);
}

TEST_CASE("level L takes 10 x L x L XP, and its gains add to the current HP and MP", "[battle]") {
    Arena arena;
    const SkillId later = arena.add(SkillData{});
    const ItemId sword = arena.content.items.put({.id = "sword", .bonus = {.attack = 3}});
    CharacterData& character = arena.add_hero();
    character.growth = {.max_hp = 5, .max_mp = 1, .attack = 0.5};
    character.skills = {{3, later}};
    character.equipment = {sword};
    Hero hero = make_hero(arena.content, CharacterId{0}, 1);
    hero.hp = 1;
    gain_xp(arena.content, hero, 9);
    CHECK(hero.level == 1);
    gain_xp(arena.content, hero, 40);
    CHECK((hero.level == 2 && hero.xp == 39));
    CHECK(stats_of(arena.content, hero).attack == 13);
    CHECK(skills_of(arena.content, hero).empty());
    gain_xp(arena.content, hero, 1);
    CHECK((hero.level == 3 && hero.xp == 0 && hero.hp == 11 && hero.mp == 22));
    CHECK(stats_of(arena.content, hero).attack == 14);
    CHECK(skills_of(arena.content, hero) == std::vector{later});
    gain_xp(arena.content, hero, 100'000'000);
    CHECK(hero.level == max_level);
}

}  // namespace glimmerdeep::test
