// Where a frightened monster goes.
#pragma once

#include <optional>

#include "glimmerdeep/content/collision_grid.hpp"
#include "glimmerdeep/content/field_enemy.hpp"
#include "glimmerdeep/world/monster.hpp"

namespace glimmerdeep {

/// Among the cover spots nearby that no other living monster has taken.
std::optional<Vec2> choose_cover(const CollisionGrid& grid, const std::vector<Vec2>& spots,
                                 const std::vector<Monster>& monsters, const Monster& seeker, CoverChoice choice);
/// A place a short run away that is further from the hero; nothing when it is cornered.
std::optional<Vec2> choose_escape(const CollisionGrid& grid, const Monster& runner);

}  // namespace glimmerdeep
