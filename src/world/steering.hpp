// How a monster gets about: a course round obstacles, and smoothed movement and turning along it.
#pragma once

#include "glimmerdeep/world/monster.hpp"
#include "glimmerdeep/world/pathfinding.hpp"

namespace glimmerdeep {

Course plan_course(Vec2 from, Vec2 goal, const CollisionGrid& grid, Pathfinder& pathfinder);
/// The direction to go in now; zero on arrival, or when there is no way (`monster.course.blocked`).
Vec2 steer_toward(Monster& monster, Vec2 goal, const CollisionGrid& grid, Pathfinder& pathfinder);
/// Eases toward this velocity (pixels a tick) and moves, never into a wall.
void accelerate(Monster& monster, Vec2 wanted, const CollisionGrid& grid);
void turn_toward(Monster& monster, Vec2 direction);

}  // namespace glimmerdeep
