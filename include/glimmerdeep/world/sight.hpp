// Straight lines across the collision grid.
#pragma once

#include "glimmerdeep/content/collision_grid.hpp"

namespace glimmerdeep {

/// How far a ray goes, up to `range` pixels, before a cell of at least `blocker`. `direction` has length 1.
float ray_length(const CollisionGrid& grid, Vec2 from, Vec2 direction, float range, Cell blocker = Cell::wall);
bool can_see(const CollisionGrid& grid, Vec2 from, Vec2 to);
/// Whether a whole body can go straight there.
bool can_walk_straight(const CollisionGrid& grid, Vec2 from, Vec2 to);

}  // namespace glimmerdeep
