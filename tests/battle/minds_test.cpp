// Each mind's exact odds, read from the forecast. invariants_test.cpp holds the forecast to what `choose` does.
#include "support/arena.hpp"
#include "support/odds.hpp"

namespace glimmerdeep::test {
namespace {

using enum ConditionType;

SkillData cure() {
    return {.type = SkillType::healing, .kind = SkillKind::magical, .target = SkillTarget::ally, .mp_cost = 5};
}
SkillData bolt() { return {.kind = SkillKind::magical, .power = 5, .mp_cost = 4}; }

}  // namespace

TEST_CASE("each personality defends as often as it should", "[battle][mind]") {
    const auto [type, hp, chance] = GENERATE(table<AiType, int, double>({{AiType::aggressive, 1, 0},
                                                                         {AiType::cautious, 30, 0},
                                                                         {AiType::cautious, 29, 1},
                                                                         {AiType::balanced, 100, 0.3}}));
    Arena arena;
    arena.add_hero();
    arena.add_hero().stats.max_hp = 50;
    arena.add_enemy().ai_type = type;
    arena.start().stage_vitals(foe, hp, 0);
    CHECK(arena.chance(foe, defend_skill) == Approx(chance));
    CHECK(arena.chance(foe, attack_skill, 1) == Approx(type == AiType::aggressive ? 1 : (1 - chance) / 2));
}

TEST_CASE("each targeting picks its foe among those in reach", "[battle][mind]") {
    const auto [targeting, reach, target] =
        GENERATE(table<Targeting, Reach, int>({{Targeting::weakest, Reach::long_range, 1},
                                               {Targeting::weakest, Reach::close, 3},
                                               {Targeting::strongest, Reach::close, 0},
                                               {Targeting::closest, Reach::long_range, 0},
                                               {Targeting::farthest, Reach::long_range, 1},
                                               {Targeting::farthest, Reach::close, 3},
                                               {Targeting::mages, Reach::long_range, 1}}));
    Arena arena;
    for (const int hp : {90, 10, 90, 20}) arena.add_hero().stats.max_hp = hp;
    arena.content.characters[CharacterId{1}].row = Row::back;
    arena.content.characters[CharacterId{1}].tactics = Tactics{.role = Role::healer};
    arena.add_enemy().targeting = Targeting::mages;
    EnemyData& hunter = arena.add_enemy();
    hunter.targeting = targeting;
    hunter.reach = reach;
    arena.start();
    CHECK(arena.chance(foe + 1, attack_skill, target) == 1);
    CHECK(arena.chance(foe, attack_skill, 3) == Approx(1.0 / 3));
}

TEST_CASE("the first usable pattern that holds fixes the type, and ratings share the odds", "[battle][mind]") {
    Arena arena;
    const SkillId heal = arena.add(cure());
    const SkillId fireball = arena.add(bolt());
    arena.add_hero();
    arena.add_enemy().action_patterns = {{flee_skill, 0, {turn_count_greater_than, 0}},
                                         {heal, 9, {self_hp_below, 0.4}},
                                         {fireball, 5},
                                         {attack_skill, 3}};
    const auto [hp, mp, heals, burns] = GENERATE(
        table<int, int, double, double>({{40, 20, 0, 0.625}, {39, 5, 1, 0}, {39, 4, 0, 0.625}, {39, 3, 0, 0}}));
    arena.start().stage_vitals(foe, hp, mp);
    CHECK(arena.chance(foe, heal, foe) == heals);
    CHECK(arena.chance(foe, fireball) == burns);
    CHECK(arena.chance(foe, attack_skill) == 1 - heals - burns);
}

TEST_CASE("conditions on rounds and allies hold at their edges", "[battle][mind]") {
    const Condition both{.type = all_of, .all_of = {{every_n_rounds, 2}, {turn_count_greater_than, 3}}};
    const auto [condition, round, holds] =
        GENERATE_COPY(table<Condition, int, bool>({{{turn_count_greater_than, 4}, 4, false},
                                                   {{turn_count_greater_than, 4}, 5, true},
                                                   {{every_n_rounds, 3}, 6, true},
                                                   {{every_n_rounds, 3}, 7, false},
                                                   {{allies_alive_below, 2}, 1, true},
                                                   {{allies_alive_below, 1}, 1, false},
                                                   {{allies_alive_above, 0}, 1, true},
                                                   {{allies_alive_above, 1}, 1, false},
                                                   {both, 2, false},
                                                   {both, 4, true},
                                                   {both, 5, false}}));
    Arena arena;
    arena.add_hero();
    arena.add_enemy().action_patterns = {{defend_skill, 1, condition}};
    arena.add_enemy();
    arena.start().stage_round(round);
    CHECK(arena.chance(foe, defend_skill) == (holds ? 1 : 0));
}

TEST_CASE("ONCE is spent by use, and a forecast looks to the round of the next turn", "[battle][mind]") {
    Arena arena;
    const SkillId roar = arena.add(bolt());
    arena.add_hero();
    EnemyData& boss = arena.add_enemy();
    boss.action_patterns = {{roar, 1, {once}}, {defend_skill, 1, {every_n_rounds, 2}}};
    boss.stats.speed = 99;
    arena.start();
    CHECK(arena.chance(foe, roar) == 1);
    arena.wait();
    CHECK(arena.battle().round() == 1);
    CHECK(arena.chance(foe, defend_skill) == 1);
}

TEST_CASE("conditions choose the target too", "[battle][mind]") {
    Arena arena;
    const StatusId mark = arena.add(StatusData{});
    const SkillId heal = arena.add(cure());
    arena.add_hero();
    arena.add_hero();
    arena.add_enemy().action_patterns = {{heal, 1, {ally_hp_below, 0.5}}};
    arena.add_enemy().action_patterns = {{attack_skill, 1, {target_has_status, 0, mark}}, {defend_skill}};
    arena.add_enemy().action_patterns = {{attack_skill, 1, {target_lacks_status, 0, mark}}, {defend_skill}};
    Battle& battle = arena.start();
    battle.stage_vitals(foe, 1, 20);
    CHECK(arena.chance(foe, heal) == 0);
    CHECK(arena.chance(foe + 1, defend_skill) == 1);
    battle.stage_vitals(foe + 1, 40, 0);
    battle.stage_vitals(foe + 2, 30, 0);
    battle.stage_status(1, mark);
    CHECK(arena.chance(foe, heal, foe + 2) == 1);
    CHECK(arena.chance(foe + 1, attack_skill, 1) == 1);
    CHECK(arena.chance(foe + 2, attack_skill, 0) == 1);
}

TEST_CASE("no mind heals the unhurt, repeats a status, feeds an element, or stalls without MP", "[battle][mind]") {
    Arena arena;
    const StatusId mark = arena.add(StatusData{});
    const std::vector useless{arena.add(cure()), arena.add_curse(mark), arena.add({.element = arena.fire}),
                              arena.add({.mp_cost = 21})};
    arena.add_hero().element_rates = {{arena.fire, GENERATE(0.0, -1.0)}};
    EnemyData& patterned = arena.add_enemy();
    for (const SkillId skill : useless) patterned.action_patterns.push_back({skill});
    arena.add_enemy().known_skills = useless;
    for (const Role role : {Role::melee, Role::ranged, Role::mage, Role::healer}) {
        EnemyData& tactician = arena.add_enemy();
        tactician.known_skills = useless;
        tactician.tactics = {.role = role};
    }
    Battle& battle = arena.start();
    battle.stage_status(0, mark);
    for (const Seat seat : battle.foes_of(0)) CHECK(arena.chance(seat, attack_skill, 0) == 1);
}

TEST_CASE("utility scores every skill on every target", "[battle][mind]") {
    Arena arena;
    const SkillId flame = arena.add({.element = arena.fire});
    const SkillId storm = arena.add({.target = SkillTarget::all_foes, .element = arena.fire});
    const SkillId heal = arena.add(cure());
    const SkillId curse = arena.add_curse(arena.add(StatusData{}));
    arena.add_hero().element_rates = {{arena.fire, 2}};
    arena.add_hero().stats.max_hp = 7;
    arena.add_hero().stats.max_hp = 8;
    arena.add_enemy().known_skills = {flame, storm, heal, curse};
    arena.start().stage_vitals(foe, 25, 20);
    std::vector<double> scores;
    for (const Thought& thought : AIController::explain(arena.battle(), foe).thoughts)
        scores.push_back(thought.score.total());
    CHECK(scores == std::vector<double>{90, 80, 50, 220, 75, 60, 60, 60});
    CHECK(arena.chance(foe, storm) == 1);
}

TEST_CASE("noise lets a close second win now and then", "[battle][mind]") {
    const auto [debuff, noise, chance] = GENERATE(
        table<double, double, double>({{60, 10, 1}, {55, 10, 0.875}, {50, 10, 0.5}, {41, 10, 0.005}, {50, 0, 0}}));
    Arena arena;
    const SkillId curse = arena.add_curse(arena.add(StatusData{}));
    arena.add_hero();
    EnemyData& enemy = arena.add_enemy();
    enemy.known_skills = {attack_skill, curse};
    enemy.utility_weights = {.debuff = debuff, .noise = noise};
    arena.start();
    CHECK(arena.chance(foe, curse) == Approx(chance));
}

TEST_CASE("tactics share out skills, attacks and guards", "[battle][mind]") {
    const auto [method, share] = GENERATE(table<AttackMethod, double>({{AttackMethod::normal, 0},
                                                                       {AttackMethod::few, 0.2},
                                                                       {AttackMethod::balanced, 0.5},
                                                                       {AttackMethod::frontal, 0.8}}));
    const auto [defense, hp, guard] =
        GENERATE(table<DefenseMethod, int, double>({{DefenseMethod::never, 1, 0},
                                                    {DefenseMethod::rarely, 100, 0.1},
                                                    {DefenseMethod::often, 100, 0.3},
                                                    {DefenseMethod::when_hurt, 30, 0},
                                                    {DefenseMethod::when_hurt, 29, 0.5}}));
    const Role role = GENERATE(Role::melee, Role::mage);
    Arena arena;
    const SkillId skill = arena.add(bolt());
    arena.add_hero({skill}).tactics = {role, Targeting::random, method, defense};
    arena.add_enemy();
    arena.start().stage_vitals(0, hp, 20);
    CHECK(arena.chance(0, defend_skill) == Approx(guard));
    CHECK(arena.chance(0, skill) == Approx((1 - guard) * (role == Role::mage ? 1 : share)));
}

TEST_CASE("tactics attack when none of the usable skills has any weight", "[battle][mind]") {
    Arena arena;
    arena.content.rules.battle.favourite_skill_weight = 0;
    arena.add_hero({arena.add(bolt()), arena.add(bolt())}).tactics = {.attack_method = AttackMethod::frontal};
    arena.add_enemy();
    const Battle& battle = arena.start();
    CHECK(arena.chance(0, attack_skill) == Approx(1));
    Random random;
    for (int turn = 0; turn < 20; ++turn) CHECK(AIController::choose(battle, 0, random).skill == attack_skill);
}

TEST_CASE("a healer revives first, then heals the lowest share of HP", "[battle][mind]") {
    Arena arena;
    const SkillId heal = arena.add(cure());
    const SkillId raise = arena.add({.type = SkillType::healing, .target = SkillTarget::fallen_ally});
    CharacterData& healer = arena.add_hero({heal, raise});
    healer.tactics = {.role = Role::healer};
    healer.heal_below = 0.6;
    arena.add_hero().stats.max_hp = 1000;
    arena.add_enemy();
    Battle& battle = arena.start();
    battle.stage_vitals(0, 60, 20);
    CHECK(arena.chance(0, attack_skill) == 1);
    battle.stage_vitals(0, 59, 20);
    battle.stage_vitals(1, 500, 20);
    CHECK(arena.chance(0, heal, 1) == 1);
    battle.stage_vitals(1, 0, 20);
    CHECK(arena.chance(0, raise, 1) == 1);
}

TEST_CASE("tactics keep a target until it falls", "[battle][mind]") {
    Arena arena;
    for (int count = 0; count < 3; ++count) arena.add_hero();
    arena.add_enemy().tactics = Tactics{};
    Battle& battle = arena.start(GENERATE(1, 2, 3), Opening::enemies_first);
    arena.wait();
    const Seat victim = arena.events(BattleEventType::damaged).at(0).target;
    CHECK(arena.chance(foe, attack_skill, victim) == 1);
    battle.stage_vitals(victim, 0, 0);
    CHECK(arena.chance(foe, attack_skill, (victim + 1) % 3) == 0.5);
}

}  // namespace glimmerdeep::test
