#include <catch2/catch.hpp>

#include "glimmerdeep/world/sight.hpp"
#include "support/meadow.hpp"

namespace glimmerdeep::test {

TEST_CASE("The hero walks 4.5 tiles a second and dashes 7, diagonals too", "[world]") {
    const auto [direction, dash, tiles] =
        GENERATE(table<Point, bool, float>({{{1, 0}, false, 4.5F}, {{1, 1}, false, 4.5F}, {{0, 1}, true, 7}}));
    std::vector<std::string> rows(10, std::string(10, '.'));
    rows[0][0] = '@';
    Meadow meadow(rows);
    meadow.begin();
    meadow.run(60, {direction, dash});
    CHECK(distance(meadow.world.position, tile_centre(0, 0)) == Approx(tiles * tile_size).margin(0.05));
}

TEST_CASE("A step that clips a corner slides round it, but a wall stops it", "[world]") {
    Meadow meadow({"..#..", "@....", "....."});
    const auto [start_y, passes] = GENERATE(table<float, bool>({{30, true}, {12, false}}));
    meadow.world.position.y = start_y;
    meadow.begin();
    meadow.run(60, {{1, 0}});
    CHECK((meadow.world.position.x > 3 * tile_size) == passes);
}

TEST_CASE("Walking straight at someone stops in front of them", "[world]") {
    Meadow meadow({".....", "@....", "....."});
    const Vec2 at = tile_centre(2, 1);
    meadow.map().people.push_back({{{}, "someone", {at.x, at.y}}, "", EventId{3}});
    meadow.begin();
    meadow.run(60, {{1, 0}});
    CHECK(std::get<EventId>(meadow.tick({.act = true}).interruption) == EventId{3});
}

TEST_CASE("A diagonal step glides along a wall", "[world]") {
    Meadow meadow({"#####", "@...."});
    meadow.begin();
    meadow.run(40, {{1, -1}});
    CHECK(meadow.world.position.x > 2.5F * tile_size);
    CHECK(meadow.field->obstacles().allows(meadow.world.position));
}

TEST_CASE("Water stops feet but not sight; a wall stops both", "[world]") {
    Meadow meadow({".~.", ".#."});
    const CollisionGrid& grid = meadow.map().collision;
    CHECK(can_see(grid, tile_centre(0, 0), tile_centre(2, 0)));
    CHECK_FALSE(can_walk_straight(grid, tile_centre(0, 0), tile_centre(2, 0)));
    CHECK_FALSE(can_see(grid, tile_centre(0, 1), tile_centre(2, 1)));
    CHECK(ray_length(grid, tile_centre(0, 1), {1, 0}, 100) == 16);
}

TEST_CASE("A path goes round walls without cutting corners, or says that there is none", "[world]") {
    Meadow meadow({".#.#.", ".#.#.", "...#."});
    const CollisionGrid& grid = meadow.map().collision;
    Pathfinder pathfinder;
    const Vec2 goal = centre_of({4, 0});
    const auto path = pathfinder.find(grid, {.from = {1, 0}, .goal = {goal.x, goal.y}});
    REQUIRE(path);
    CHECK(path->size() == 11);
    CHECK(path->back() == Point{4, 0});
    CHECK_FALSE(pathfinder.find(grid, {.from = {1, 0}, .goal = {4.0F * tile_size, 0, 32, 32}}));
    CHECK(pathfinder.find(grid, {.from = {1, 0}, .goal = {goal.x, goal.y}, .longest = 11}) == path);
    CHECK_FALSE(pathfinder.find(grid, {.from = {1, 0}, .goal = {goal.x, goal.y}, .longest = 10}));
}

TEST_CASE("A barrier stands until its flag is set", "[world]") {
    Meadow meadow({"@...."});
    meadow.map().barriers.push_back({{64, 0, 32, 32}, Cell::wall, {.unless_flags = {"open"}}});
    meadow.begin();
    meadow.run(60, {{1, 0}});
    CHECK(meadow.world.position.x < 64);
    meadow.world.flags.insert("open");
    meadow.field->refresh();
    meadow.run(60, {{1, 0}});
    CHECK(meadow.world.position.x > 96);
}

TEST_CASE("A trigger fires on walking in, once for each time, and only while its flags allow", "[world]") {
    Meadow meadow({"@...."});
    meadow.map().triggers.push_back({{{.if_flags = {"a", "b"}}, "line", {64, 0, 32, 32}}, EventId{7}});
    meadow.world.flags = {"a"};
    meadow.begin();
    CHECK_FALSE(meadow.run(60, {{1, 0}}).interrupted());
    meadow.world.flags.insert("b");
    CHECK(std::get<EventId>(meadow.run(60, {{-1, 0}}).interruption) == EventId{7});
    CHECK_FALSE(meadow.run(60, {{-1, 0}}).interrupted());
    CHECK(meadow.run(60, {{1, 0}}).interrupted());
}

TEST_CASE("Arriving on a door does not go back through it", "[world]") {
    Meadow meadow({"@..."});
    meadow.map().doors.push_back({{{}, "door", {0, 0, 32, 32}}, meadow.world.map});
    meadow.begin();
    CHECK_FALSE(meadow.run(30, {{1, 0}}).interrupted());
    CHECK(std::holds_alternative<Door>(meadow.run(30, {{-1, 0}}).interruption));
}

TEST_CASE("Confirm opens the chest in front once, and swings the sword otherwise", "[world]") {
    Meadow meadow({"@.."});
    const Vec2 at = tile_centre(1, 0);
    meadow.map().chests.push_back({{{}, "box", {at.x, at.y}}, {}, 1, 5});
    meadow.world.facing = Facing::left;
    meadow.begin();
    CHECK_FALSE(meadow.tick({.act = true}).interrupted());
    CHECK(meadow.field->swing_ticks() > 0);
    meadow.run(60, {{1, 0}});
    CHECK(meadow.world.position.x < at.x - 15);
    CHECK(std::get<Chest>(meadow.tick({.act = true}).interruption).gold == 5);
    CHECK(meadow.world.opened_chests == NameSet{"meadow/box"});
    CHECK_FALSE(meadow.tick({.act = true}).interrupted());
}

TEST_CASE("Random walking never ends in a wall", "[world]") {
    Meadow meadow({"..#....", ".##.~~.", "@......", ".#.#.#.", "...#..."});
    meadow.begin();
    Random random{11};
    int in_wall = 0;
    for (int leg = 0; leg < 2000; ++leg) {
        meadow.run(random.between(1, 12), {{random.between(-1, 1), random.between(-1, 1)}, random.chance(0.5)});
        in_wall += meadow.field->obstacles().allows(meadow.world.position) ? 0 : 1;
    }
    CHECK(in_wall == 0);
}

}  // namespace glimmerdeep::test
