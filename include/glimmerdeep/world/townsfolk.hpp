// The people of a map as they stand and stroll.
#pragma once

#include "glimmerdeep/content/map.hpp"
#include "glimmerdeep/core/random.hpp"
#include "glimmerdeep/world/movement.hpp"

namespace glimmerdeep {

struct Walker {
    Vec2 position;
    Vec2 previous;
    Facing facing = Facing::down;
    int ticks_left = 0;  ///< Of this stroll or this pause.
    bool strolling = false;
};

/// Strolls within `person.wander` of its place, and waits whenever the hero is near enough to talk.
void wander(Walker& walker, const Person& person, const Obstacles& obstacles, Vec2 hero, Random& random);

}  // namespace glimmerdeep
