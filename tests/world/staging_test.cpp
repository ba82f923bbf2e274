// What becomes of monsters and the party when a scene begins, and when its flags change the map.
#include <catch2/catch.hpp>

#include "support/meadow.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

/// The hero stands one tile short of a trigger, and the monster has come halfway there.
Meadow& chased_to_a_trigger(Meadow& meadow) {
    meadow.map().triggers.push_back({{{}, "line", {11 * tile_size, 0, tile_size, tile_size}}, EventId{7}});
    meadow.begin();
    meadow.run(60);
    REQUIRE(meadow.monster().state == MonsterState::chase);
    return meadow;
}

void finish_staging(Meadow& meadow) {
    while (meadow.field->is_staging()) meadow.field->tick_scene();
}

}  // namespace

TEST_CASE("When a scene begins, a chaser runs off before it goes on, and heeds nothing until it is home",
          "[monsters]") {
    Meadow meadow({"M.........@...."});
    meadow.kind().vision_angle = 360;
    REQUIRE(chased_to_a_trigger(meadow).run(30, {{1, 0}}).begins_scene());
    const float nearest = meadow.monster().position.x;
    CHECK_FALSE(meadow.monster().aware);
    for (int tick = 0; tick < 20; ++tick) meadow.field->tick_scene();
    CHECK(meadow.field->is_staging());
    CHECK(meadow.monster().position.x < nearest - tile_size);

    REQUIRE(meadow.run_until(MonsterState::chase) > 0);
    CHECK(distance(meadow.monster().position, tile_centre(0, 0)) < 8);
}

TEST_CASE("The sword turns a monster back from its way home", "[monsters]") {
    Meadow meadow({"M.........@...."});
    chased_to_a_trigger(meadow).run(30, {{1, 0}});
    meadow.world.position = meadow.monster().position - Vec2{tile_size, 0};
    meadow.tick({.act = true});
    meadow.run(6, {.sword_damage = 1});
    CHECK(meadow.monster().aware);
    CHECK_FALSE(meadow.monster().homeward);
}

TEST_CASE("A chaser turns back once the party is in a haven, and notices nothing there", "[monsters]") {
    Meadow meadow({"M.........@...."});
    meadow.kind().vision_angle = 360;
    meadow.kind().vision_range = 20;
    meadow.map().havens.push_back({{.unless_flags = {"night"}}, "hall", {11 * tile_size, 0, 4 * tile_size, tile_size}});
    meadow.begin();
    REQUIRE(meadow.run_until(MonsterState::chase) > 0);
    meadow.run(30, {{1, 0}});
    CHECK(meadow.run_until(MonsterState::chase) == -1);
    CHECK(distance(meadow.monster().position, tile_centre(0, 0)) < 8);
    meadow.world.flags.insert("night");
    CHECK(meadow.run_until(MonsterState::chase) > 0);
}

TEST_CASE("Every lever of the story's puzzles stands in a haven", "[monsters]") {
    for (const Goal& goal : shipped().story.goals) {
        const MapData& map = shipped().maps[goal.map];
        for (const std::string& lever : goal.via) {
            CAPTURE(lever);
            const Vec2 place = find_named(map.spots, lever)->position();
            CHECK(std::ranges::any_of(map.havens, [&](const MapObject& haven) { return haven.area.contains(place); }));
        }
    }
}

TEST_CASE("After a rest, the slain wait for a new field, so that they come back unseen", "[monsters]") {
    Meadow meadow({"M.#@"});
    meadow.set_hp(0);
    meadow.begin();
    meadow.world.monster_hp.clear();
    meadow.field->refresh();
    CHECK(meadow.field->monsters().all().empty());
    meadow.begin();
    CHECK(meadow.field->monsters().all().size() == 1);
}

TEST_CASE("A chest or a sign shakes off no chaser, and a lever does", "[monsters]") {
    Meadow meadow({"M.........@...."});
    meadow.world.facing = Facing::right;
    const MapObject ahead{{}, "ahead", {11 * tile_size, 16}};
    const std::string thing = GENERATE("chest", "sign", "lever");
    if (thing == "chest") meadow.map().chests.push_back({{{}, "ahead", {11.5F * tile_size, 16}}});
    if (thing != "chest") meadow.map().spots.push_back({ahead, thing == "lever" ? EventId{7} : EventId{}});
    REQUIRE(chased_to_a_trigger(meadow).tick({.act = true}).interrupted());
    CHECK(meadow.monster().aware == (thing != "lever"));
    CHECK(meadow.field->is_staging() == (thing == "lever"));
}

TEST_CASE("To talk from right above or below, the party steps back, unless that is into a door", "[world]") {
    const auto [row, has_door, gap] =
        GENERATE(table<float, bool, float>({{2, false, 30}, {0, false, -30}, {2, true, 11}}));
    Meadow meadow({"...", "...", "..."});
    const Vec2 at = tile_centre(1, 1);
    meadow.map().people.push_back({{{}, "someone", {at.x, at.y}}, "", EventId{3}});
    meadow.world.position = tile_centre(1, row);
    if (has_door) meadow.map().doors.push_back({{{}, "door", {tile_size, at.y + 24, tile_size, tile_size}}});
    meadow.begin();
    meadow.run(30, {{0, row > 1 ? -1 : 1}});
    const Facing facing = meadow.world.facing;
    REQUIRE(meadow.tick({.act = true}).begins_scene());
    finish_staging(meadow);
    CHECK(meadow.world.position.y - at.y == Approx(gap).margin(1));
    CHECK(meadow.world.facing == facing);
    CHECK(meadow.tick({.act = true}).begins_scene());
}

TEST_CASE("Monsters come and go with flags at once, and step out of a wall that rises on them", "[monsters]") {
    Meadow meadow({"M..M.#@"});
    meadow.map().monsters[0].unless_flags = meadow.map().monsters[1].if_flags = {"night"};
    meadow.map().barriers.push_back({{3 * tile_size, 0, tile_size, tile_size}, Cell::low, {.if_flags = {"flood"}}});
    meadow.begin();
    meadow.world.flags.insert("night");
    meadow.field->refresh();
    REQUIRE(meadow.field->monsters().all().size() == 1);
    CHECK(meadow.monster().position == tile_centre(3, 0));
    meadow.world.flags.insert("flood");
    meadow.field->refresh();
    CHECK(meadow.field->obstacles().allows(meadow.monster().position));
}

TEST_CASE("A monster that cannot move keeps watch from wherever a scene finds it", "[monsters]") {
    Meadow meadow({"@M...."});
    meadow.kind().patrol_speed = meadow.kind().chase_speed = meadow.kind().flee_speed = 0;
    meadow.kind().aggro_radius = 9;
    meadow.kind().encounter = {};
    meadow.world.facing = Facing::right;
    meadow.map().havens.push_back({{.if_flags = {"truce"}}, "hall", {0, 0, tile_size, tile_size}});
    meadow.begin();
    meadow.tick({.act = true});
    meadow.run(40, {.sword_damage = 1});
    REQUIRE(meadow.monster().position.x > 2 * tile_size);
    meadow.world.flags = {"truce"};
    meadow.tick();
    meadow.world.flags.clear();
    meadow.run(30);
    CHECK(meadow.monster().aware);
}

TEST_CASE("A monster posted off a map that is all wall stays away", "[monsters]") {
    Meadow meadow({"M"});
    meadow.map().collision.block({0, 0, tile_size, tile_size}, Cell::wall);
    meadow.map().monsters[0].area = {1e5, 1e5};
    meadow.begin();
    CHECK(meadow.field->monsters().all().empty());
}

}  // namespace glimmerdeep::test
