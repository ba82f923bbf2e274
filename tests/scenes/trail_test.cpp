#include "glimmerdeep/scenes/trail.hpp"

#include <catch2/catch.hpp>

#include "support/meadow.hpp"

namespace glimmerdeep::test {
namespace {

struct Procession {
    Meadow meadow{{"#########",  //
                   "#.......#",  //
                   "#.......#",  //
                   "#...@...#",  //
                   "#.......#",  //
                   "#.......#",  //
                   "#########"}};
    Footstep leader;
    std::optional<Trail> trail;

    void arrive(Vec2 position, Facing facing) {
        meadow.begin();
        leader = {position, facing};
        trail.emplace(leader, meadow.field->obstacles());
    }

    void walk(Facing facing, int pixels) {
        for (leader.facing = facing; pixels > 0; pixels -= 2) {
            leader.position += direction_of(facing) * 2;
            trail->follow(leader, meadow.field->obstacles());
        }
    }

    Vec2 offset_of(int place) const { return trail->step_of(place).position - leader.position; }
};

}  // namespace

TEST_CASE_METHOD(Procession, "Followers arrive in a file behind the leader", "[scenes][trail]") {
    const Facing facing = GENERATE(Facing::left, Facing::right);
    arrive(tile_centre(4, 3), facing);
    for (int place = 1; place < max_heroes; ++place) {
        CHECK(offset_of(place) == direction_of(facing) * static_cast<float>(-26 * place));
        CHECK(trail->step_of(place).facing == facing);
    }
}

TEST_CASE_METHOD(Procession, "In any corner, the file bends along a wall and hides nobody", "[scenes][trail]") {
    const Facing facing = GENERATE(Facing::down, Facing::left, Facing::right, Facing::up);
    const Vec2 corner = GENERATE(tile_centre(1, 1), tile_centre(7, 1), tile_centre(1, 5), tile_centre(7, 5));
    arrive(corner, facing);
    for (int place = 1; place < max_heroes; ++place)
        CHECK(meadow.field->obstacles().allows(trail->step_of(place).position));
    CHECK_FALSE(trail->is_bunched(max_heroes, {}));
}

TEST_CASE_METHOD(Procession, "Followers turn where the leader turned", "[scenes][trail]") {
    arrive(tile_centre(4, 3), Facing::right);
    walk(Facing::right, 20);
    walk(Facing::down, 30);
    CHECK(offset_of(1) == Vec2{0, -26});
    CHECK(trail->step_of(1).facing == Facing::down);
    CHECK(offset_of(2) == Vec2{-22, -30});
    CHECK(trail->step_of(2).facing == Facing::right);
}

TEST_CASE_METHOD(Procession, "A leader who is pushed back does not walk through the file", "[scenes][trail]") {
    arrive(tile_centre(5, 3), Facing::right);
    leader.position += Vec2{-20, 0};
    trail->follow(leader, meadow.field->obstacles());
    CHECK(offset_of(1) == Vec2{-26, 0});
}

TEST_CASE_METHOD(Procession, "A file is bunched when a follower would hide someone", "[scenes][trail]") {
    arrive(tile_centre(4, 3), Facing::right);
    CHECK_FALSE(trail->is_bunched(3, std::array{tile_centre(6, 3)}));
    CHECK(trail->is_bunched(3, std::array{trail->step_of(2).position}));
    walk(Facing::left, 12);  // Back through the first follower.
    CHECK(trail->is_bunched(2, {}));
    CHECK_FALSE(trail->is_bunched(1, {}));
}

}  // namespace glimmerdeep::test
