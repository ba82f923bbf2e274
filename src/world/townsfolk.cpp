#include "glimmerdeep/world/townsfolk.hpp"

namespace glimmerdeep {
namespace {

constexpr float stroll_step = 0.6F;
constexpr float waiting_distance = 1.6F * tile_size;

}  // namespace

void wander(Walker& walker, const Person& person, const Obstacles& obstacles, Vec2 hero, Random& random) {
    walker.previous = walker.position;
    if (distance(walker.position, hero) < waiting_distance) return;
    if (person.wander <= 0) {
        walker.facing = person.facing;
        return;
    }
    if (--walker.ticks_left <= 0) {
        walker.strolling = !walker.strolling;
        walker.ticks_left = walker.strolling ? random.between(30, 80) : random.between(60, 200);
        if (walker.strolling) walker.facing = static_cast<Facing>(random.below(4));
    }
    const Vec2 next = walker.position + direction_of(walker.facing) * stroll_step;
    if (walker.strolling && distance(next, person.position()) <= person.wander * tile_size && obstacles.allows(next)) {
        walker.position = next;
    }
}

}  // namespace glimmerdeep
