// Walks that an event commands.
#include "glimmerdeep/content/event.hpp"
#include "glimmerdeep/world/field.hpp"
#include "steering.hpp"

namespace glimmerdeep {
namespace {

constexpr float escort_step = 1.9F;

}  // namespace

bool Field::begin_escort(std::string_view who, const Spawn& to) {
    const Person* person = find_named(map().people, who);
    if (person == nullptr && who != party_name) return false;
    Walker* walker = person == nullptr ? nullptr : &people_[person - map().people.data()];
    Pathfinder pathfinder;
    const Course course =
        plan_course(walker == nullptr ? world_.position : walker->position, to.position(), grid_, pathfinder);
    escort_ = {walker, course.turns, to.facing};
    if (!course.blocked) escort_.way.insert(escort_.way.begin(), to.position());
    return !course.blocked;
}

bool Field::tick_escort() {
    Vec2& position = escort_.person == nullptr ? world_.position : escort_.person->position;
    Facing& facing = escort_.person == nullptr ? world_.facing : escort_.person->facing;
    for (Walker& walker : people_) walker.previous = walker.position;
    while (!escort_.way.empty() && escort_.way.back() == position) escort_.way.pop_back();
    if (escort_.way.empty()) {
        facing = escort_.final_facing;
        return false;
    }
    const Vec2 ahead = escort_.way.back() - position;
    facing = facing_toward(ahead);
    position = length(ahead) <= escort_step ? escort_.way.back() : position + normalised(ahead) * escort_step;
    return true;
}

}  // namespace glimmerdeep
