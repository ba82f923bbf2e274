// Every transition of the field monsters' state machine, on small maps. The kind has the defaults of the rules.
#include <catch2/catch.hpp>

#include "glimmerdeep/world/sight.hpp"
#include "support/meadow.hpp"

namespace glimmerdeep::test {

using enum MonsterState;

TEST_CASE("idle to chase: by sight within the cone and the range, or by the aggro radius", "[monsters]") {
    const auto [rows, notices] = GENERATE(table<std::vector<std::string>, bool>({
        {{"M...........@"}, true},
        {{"M............@"}, false},
        {{"M..#..@"}, false},
        {{"M..~..@"}, true},
        {{"@..M"}, false},
        {{"@.M"}, true},
        {{"M....", ".....", ".....", "....@"}, true},
        {{"M...", "....", "....", "....", "...@"}, false},
    }));
    CAPTURE(rows);
    Meadow meadow(rows);
    meadow.begin();
    meadow.tick();
    CHECK(meadow.monster().aware == notices);
    CHECK((meadow.monster().state == idle) == !notices);
}

TEST_CASE("A transition ends the tick", "[monsters]") {
    Meadow meadow({"M......@"});
    meadow.begin();
    meadow.tick();
    CHECK(meadow.monster().state == chase);
    CHECK(meadow.monster().position == tile_centre(0, 0));
}

TEST_CASE("A monster wonders for its notice time, and a sleeper sees nothing", "[monsters]") {
    Meadow meadow({"M......@"});
    meadow.kind().notice_time = 0.5F;
    meadow.kind().sleeps = GENERATE(false, true);
    meadow.begin();
    CHECK(meadow.run_until(chase) == (meadow.kind().sleeps ? -1 : 31));
}

TEST_CASE("A patrol loops, or turns back", "[monsters]") {
    const auto [mode, expected] = GENERATE(table<PatrolMode, std::vector<int>>(
        {{PatrolMode::loop, {0, 1, 2, 0, 1, 2}}, {PatrolMode::ping_pong, {0, 1, 2, 1, 0, 1}}}));
    Meadow meadow({"M.#..#####@", ".....######"});
    meadow.kind().patrol_mode = mode;
    meadow.map().monsters[0].route = {tile_centre(1, 0), tile_centre(4, 0), tile_centre(2, 1)};
    meadow.begin();
    std::vector<int> reached;
    for (int ticks = 0; ticks < 3000 && reached.size() < expected.size(); ++ticks) {
        const int waypoint = meadow.monster().waypoint;
        meadow.tick();
        if (meadow.monster().waypoint == waypoint) continue;
        CHECK(distance(meadow.monster().position, meadow.map().monsters[0].route[waypoint]) < cell_size * 1.5F);
        reached.push_back(waypoint);
    }
    CHECK(reached == expected);
}

TEST_CASE("patrol to chase, to idle three seconds after losing sight, and to patrol again", "[monsters]") {
    Meadow meadow({"M.........@#....."});
    meadow.map().monsters[0].route = {tile_centre(0, 0), tile_centre(2, 0)};
    meadow.begin();
    CHECK(meadow.monster().state == patrol);
    CHECK(meadow.run_until(chase) == 1);
    meadow.world.position = tile_centre(16, 0);
    CHECK(meadow.run_until(idle) == 180);
    CHECK(meadow.run_until(patrol) == 90);
}

TEST_CASE("A monster with no route goes back to its post", "[monsters]") {
    Meadow meadow({"M.......@#....."});
    meadow.begin();
    meadow.tick();
    meadow.world.position = tile_centre(14, 0);
    meadow.run(700);
    CHECK(distance(meadow.monster().position, tile_centre(0, 0)) < 8);
    CHECK(meadow.monster().heading == Vec2{1, 0});
}

TEST_CASE("idle to alert: a call reaches its own faction, which goes to the spot and gives up", "[monsters]") {
    Meadow meadow({"M.....@#....", "######.#####", "M..........."});
    const auto [faction, alerts, is_called] = GENERATE(
        table<std::string, bool, bool>({{"enemy", true, true}, {"other", true, false}, {"enemy", false, false}}));
    meadow.kind().alerts = alerts;
    meadow.kind().chase_speed = 0;
    meadow.map().monsters[1].kind = meadow.content.field_enemies.put({.id = "listener", .faction = faction});
    meadow.begin();
    meadow.tick();
    REQUIRE((meadow.monster(1).state == alert) == is_called);
    if (!is_called) return;
    CHECK_FALSE(meadow.monster(1).aware);
    if (GENERATE(true, false)) {
        CHECK(meadow.run_until(chase, 600, 1) > 0);
    } else {
        meadow.world.position = tile_centre(11, 0);
        CHECK(meadow.run_until(idle, 600, 1) > 0);
        CHECK(distance(meadow.monster(1).position, tile_centre(6, 0)) < tile_size);
    }
}

TEST_CASE("chase to attack: round an obstacle, with a wind-up, and the blow is an ambush", "[monsters]") {
    Meadow meadow({"M.~...@", "..~....", "......."});
    meadow.begin();
    REQUIRE(meadow.run_until(attack) > 0);
    CHECK_FALSE(meadow.run(30).interrupted());
    const FieldReport report = meadow.tick();
    CHECK(report.party_damage == 10);
    CHECK(std::get<Clash>(report.interruption).advantage == Advantage::enemies);
}

TEST_CASE("attack to chase: a blow misses a hero who steps away", "[monsters]") {
    Meadow meadow({"M.@........"});
    meadow.begin();
    REQUIRE(meadow.run_until(attack) == 1);
    meadow.world.position = tile_centre(9, 0);
    CHECK(meadow.run_until(chase) > 30);
    CHECK(meadow.party_damage == 0);
}

TEST_CASE("attack to idle: the hero has vanished", "[monsters]") {
    Meadow meadow({"M.@#........"});
    meadow.kind().lose_target_after = 0.2F;
    meadow.begin();
    REQUIRE(meadow.run_until(attack) == 1);
    meadow.world.position = tile_centre(9, 0);
    CHECK(meadow.run_until(idle) == 30 + 12 + 30 + 1);  // It finishes the wind-up, the blow and the recovery first.
}

TEST_CASE("A charge runs straight: it hits a hero who stays and misses one who sidesteps", "[monsters]") {
    Meadow meadow({"M...@...", "........", "........"});
    meadow.kind().attack_range = 4;
    meadow.kind().charge_speed = 10;
    meadow.begin();
    const bool sidesteps = GENERATE(false, true);
    meadow.run(25);
    CHECK(meadow.run(45, {{0, sidesteps ? 1 : 0}}).interrupted() == !sidesteps);
    CHECK(meadow.party_damage == (sidesteps ? 0 : 10));
}

TEST_CASE("Projectiles cross water, wait out the cooldown, start no battle, and let it strafe", "[monsters]") {
    Meadow meadow({"..~..", "..~..", "M.~.@", "..~..", "..~.."});
    meadow.kind().attack = FieldAttack::projectile;
    meadow.kind().attack_range = 6;
    meadow.kind().strafes = GENERATE(false, true);
    meadow.begin();
    CHECK_FALSE(meadow.run(150).interrupted());
    CHECK(meadow.party_damage == 10);
    CHECK((meadow.monster().position != tile_centre(0, 2)) == meadow.kind().strafes);
    meadow.run(60);
    CHECK(meadow.party_damage == 20);
}

TEST_CASE("A wall stops a projectile", "[monsters]") {
    Meadow meadow({"M......@#."});
    meadow.kind().attack = FieldAttack::projectile;
    meadow.kind().attack_range = 8;
    meadow.begin();
    meadow.run(35);
    REQUIRE(meadow.field->monsters().projectiles().size() == 1);
    meadow.world.position = tile_centre(9, 0);
    meadow.run(90);
    CHECK(meadow.party_damage == 0);
    CHECK(meadow.field->monsters().projectiles().empty());
}

TEST_CASE("to cover, by each of the three choices", "[monsters]") {
    const auto [choice, spot] = GENERATE(table<CoverChoice, Vec2>({{CoverChoice::nearest, tile_centre(5, 0)},
                                                                   {CoverChoice::farthest, tile_centre(0, 0)},
                                                                   {CoverChoice::best_blocking, tile_centre(4, 3)}}));
    Meadow meadow({"c....cM....@", "............", ".....#......", "....c#......"});
    meadow.kind().cover_choice = choice;
    meadow.set_hp(49);
    meadow.begin();
    REQUIRE(meadow.run_until(cover) == 1);
    meadow.run(110);
    CHECK(distance(meadow.monster().position, spot) < cell_size * 1.5F);
}

TEST_CASE("At half HP exactly, or with no cover in reach, it chases", "[monsters]") {
    const auto [row, hp] =
        GENERATE(table<std::string, int>({{"c.M.......@", 50}, {"..M.......@", 49}, {"c#M.......@", 49}}));
    Meadow meadow({row});
    meadow.set_hp(hp);
    meadow.begin();
    meadow.run(20);
    CHECK(meadow.monster().state == chase);
}

TEST_CASE("cover to attack and back: it peeks out, shoots and hides again", "[monsters]") {
    Meadow meadow({".M......", "c#.....@", ".#......"});
    meadow.kind().attack = FieldAttack::projectile;
    meadow.kind().attack_range = 8;
    meadow.set_hp(40);
    meadow.begin();
    REQUIRE(meadow.run_until(cover) == 1);
    meadow.run(100);
    CHECK_FALSE(can_see(meadow.field->grid(), meadow.monster().position, meadow.world.position));
    CHECK(meadow.run_until(attack) > 20);
    CHECK(meadow.run_until(cover) > 0);
    meadow.run(60);
    CHECK(meadow.party_damage == 10);
    meadow.world.position = tile_centre(100, 0);
    CHECK(meadow.run_until(idle) > 0);
}

TEST_CASE("to flee when nearly dead or timid, and to idle once it is away", "[monsters]") {
    Meadow meadow({"@.M" + std::string(30, '.')});
    meadow.kind().timid = GENERATE(false, true);
    if (!meadow.kind().timid) meadow.set_hp(19);
    meadow.begin();
    REQUIRE(meadow.run_until(flee) == 1);
    CHECK(meadow.run_until(idle) > 180);
    CHECK(meadow.monster().position.x > 12 * tile_size);
}

TEST_CASE("flee to attack when cornered, and back", "[monsters]") {
    Meadow meadow({"....@.M"});
    meadow.kind().attack_range = 3;
    meadow.set_hp(19);
    meadow.begin();
    REQUIRE(meadow.run_until(flee) == 1);
    CHECK(meadow.run_until(attack) > 0);
    meadow.world.position = tile_centre(0, 0);
    CHECK(meadow.run_until(flee) > 0);
}

}  // namespace glimmerdeep::test
