#include "glimmerdeep/world/sight.hpp"

#include <array>
#include <limits>

#include "glimmerdeep/world/movement.hpp"

namespace glimmerdeep {
namespace {

/// A ray's crossings of the grid lines of one axis.
struct Crossings {
    int step = 0;
    float next = std::numeric_limits<float>::infinity();
    float apart = 0;

    Crossings(float from, int cell, float direction) {
        if (direction == 0) return;
        step = direction > 0 ? 1 : -1;
        next = (static_cast<float>((cell + (direction > 0 ? 1 : 0)) * cell_size) - from) / direction;
        apart = cell_size / std::abs(direction);
    }
};

bool is_clear(const CollisionGrid& grid, Vec2 from, Vec2 to, Cell blocker) {
    const float range = distance(from, to);
    return ray_length(grid, from, normalised(to - from), range, blocker) >= range;
}

}  // namespace

float ray_length(const CollisionGrid& grid, Vec2 from, Vec2 direction, float range, Cell blocker) {
    Point cell = cell_at(from);
    Crossings across(from.x, cell.x, direction.x);
    Crossings down(from.y, cell.y, direction.y);
    float travelled = 0;
    while (travelled < range && grid.at(cell) < blocker) {
        const bool sideways = across.next < down.next;
        Crossings& crossed = sideways ? across : down;
        (sideways ? cell.x : cell.y) += crossed.step;
        travelled = crossed.next;
        crossed.next += crossed.apart;
    }
    return std::min(travelled, range);
}

bool can_see(const CollisionGrid& grid, Vec2 from, Vec2 to) { return is_clear(grid, from, to, Cell::wall); }

bool can_walk_straight(const CollisionGrid& grid, Vec2 from, Vec2 to) {
    constexpr Area body = body_at({});
    constexpr std::array<Vec2, 4> corners{
        {{body.x, body.y}, {body.right(), body.y}, {body.x, body.bottom()}, {body.right(), body.bottom()}}};
    return std::ranges::all_of(corners,
                               [&](Vec2 corner) { return is_clear(grid, from + corner, to + corner, Cell::low); });
}

}  // namespace glimmerdeep
