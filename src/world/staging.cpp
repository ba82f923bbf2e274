// Getting everyone into place for a scene.
#include "glimmerdeep/content/event.hpp"
#include "glimmerdeep/world/field.hpp"
#include "glimmerdeep/world/sight.hpp"
#include "steering.hpp"

namespace glimmerdeep {
namespace {

constexpr float escort_step = 1.9F;
constexpr int time_to_retreat = 50;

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

void Field::clear_stage() {
    if (monsters_.send_home()) retreat_ticks_ = time_to_retreat;
}

/// They face the party, which steps back if it is too close and has the room.
void Field::turn_to_talk(const Person& person) {
    const Vec2 other = walker_of(person).position;
    const Vec2 apart = world_.position - other;
    people_[&person - map().people.data()].facing = facing_toward(apart);
    if (!crowd_each_other(world_.position, other)) return;
    const Vec2 place{world_.position.x, other.y + std::copysign(talking_room.y, apart.y)};
    const auto would_enter = [&](const MapObject& object) {
        return is_present(object, world_.flags) && object.area.overlaps(body_at(place));
    };
    if (!obstacles().allows(place) || !can_walk_straight(grid_, world_.position, place) ||
        std::ranges::any_of(map().doors, would_enter) || std::ranges::any_of(map().triggers, would_enter))
        return;
    escort_ = {.way = {place}, .final_facing = facing_toward(other - place), .backward = true};
}

void Field::tick_scene() {
    for (Walker& walker : people_) walker.previous = walker.position;
    retreat_ticks_ = std::max(retreat_ticks_ - 1, 0);
    monsters_.tick_homeward();
    if (!escort_.way.empty()) tick_escort();
}

void Field::tick_escort() {
    Vec2& position = escort_.person == nullptr ? world_.position : escort_.person->position;
    Facing& facing = escort_.person == nullptr ? world_.facing : escort_.person->facing;
    while (!escort_.way.empty() && escort_.way.back() == position) escort_.way.pop_back();
    if (escort_.way.empty()) {
        facing = escort_.final_facing;
        return;
    }
    const Vec2 ahead = escort_.way.back() - position;
    facing = facing_toward(escort_.backward ? -ahead : ahead);
    position = length(ahead) <= escort_step ? escort_.way.back() : position + normalised(ahead) * escort_step;
}

}  // namespace glimmerdeep
