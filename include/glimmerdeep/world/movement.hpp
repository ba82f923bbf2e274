// How bodies move among walls. A position is the middle of the feet, in pixels.
#pragma once

#include <span>

#include "glimmerdeep/content/collision_grid.hpp"

namespace glimmerdeep {

/// Smaller than a cell, so that a body fits wherever a path of open cells leads.
constexpr Area body_at(Vec2 position) { return {position.x - 7, position.y - 5, 14, 10}; }

struct Obstacles {
    const CollisionGrid& grid;
    std::span<const Area> bodies;  ///< People and chests.

    bool allows(Vec2 position) const;
};

/// Goes as far along `step` as it can, gliding along walls. A step straight into a corner slides round it.
Vec2 slide(const Obstacles& obstacles, Vec2 from, Vec2 step);
/// `position` itself if a body fits there, else the nearest place where one does.
Vec2 nearest_standing_room(const Obstacles& obstacles, Vec2 position);

}  // namespace glimmerdeep
