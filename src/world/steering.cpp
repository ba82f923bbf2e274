#include "steering.hpp"

#include "glimmerdeep/world/movement.hpp"
#include "glimmerdeep/world/sight.hpp"

namespace glimmerdeep {
namespace {

constexpr float arrival_distance = 5;
constexpr float acceleration = 0.3F;
constexpr int replan_ticks = 20;
constexpr int retry_ticks = 90;
constexpr int most_cells_searched = 6000;
// The sine and cosine of the most that a monster turns in a tick, 9 degrees.
constexpr float turn_sine = 0.156434F;
constexpr float turn_cosine = 0.987688F;

/// Keeps only the cells at which the path has to turn, last first.
std::vector<Vec2> turning_points(const CollisionGrid& grid, Vec2 from, const std::vector<Point>& path) {
    std::vector<Vec2> turns;
    Vec2 last_visible = centre_of(cell_at(from));
    for (const Point cell : path) {
        if (!can_walk_straight(grid, from, centre_of(cell))) {
            turns.push_back(last_visible);
            from = last_visible;
        }
        last_visible = centre_of(cell);
    }
    turns.push_back(last_visible);
    std::ranges::reverse(turns);
    return turns;
}

}  // namespace

Course plan_course(Vec2 from, Vec2 goal, const CollisionGrid& grid, Pathfinder& pathfinder) {
    if (can_walk_straight(grid, from, goal)) return {goal, {goal}, replan_ticks};
    const auto path = pathfinder.find(
        grid,
        {.from = cell_at(from), .goal = {goal.x, goal.y}, .within = cell_size, .most_cells = most_cells_searched});
    if (!path) return {goal, {}, retry_ticks, true};
    return {goal, turning_points(grid, from, *path), replan_ticks};
}

Vec2 steer_toward(Monster& monster, Vec2 goal, const CollisionGrid& grid, Pathfinder& pathfinder) {
    Course& course = monster.course;
    const bool is_new = course.replan_in == 0;
    course.replan_in = std::max(course.replan_in - 1, 1);
    if (is_new || course.replan_in == 1) {
        const bool strayed = !course.turns.empty() && !can_walk_straight(grid, monster.position, course.turns.back());
        if (is_new || strayed || distance(goal, course.goal) > arrival_distance) {
            course = plan_course(monster.position, goal, grid, pathfinder);
        } else {
            course.replan_in = replan_ticks;
        }
    }
    while (!course.turns.empty()) {
        // A corner is left early only if the way on is clear, or the body would catch on it.
        const std::size_t count = course.turns.size();
        const float away = distance(monster.position, course.turns.back());
        const bool way_on_is_clear = away <= arrival_distance &&
                                     (count == 1 || can_walk_straight(grid, monster.position, course.turns[count - 2]));
        if (away > 1.5F && !way_on_is_clear)
            return (course.turns.back() - monster.position) / std::max(away, arrival_distance);
        course.turns.pop_back();
    }
    return {};
}

void accelerate(Monster& monster, Vec2 wanted, const CollisionGrid& grid) {
    monster.velocity = mix(monster.velocity, wanted, acceleration);
    if (dot(monster.velocity, monster.velocity) < 1e-3F && wanted == Vec2{}) {
        monster.velocity = {};
    } else {
        monster.position = slide({grid}, monster.position, monster.velocity);
    }
}

void turn_toward(Monster& monster, Vec2 direction) {
    if (direction == Vec2{}) return;
    const Vec2 wanted = normalised(direction);
    const Vec2 sideways{-monster.heading.y, monster.heading.x};
    const float sine = dot(wanted, sideways) < 0 ? -turn_sine : turn_sine;
    monster.heading = dot(wanted, monster.heading) >= turn_cosine
                          ? wanted
                          : normalised(monster.heading * turn_cosine + sideways * sine);
}

}  // namespace glimmerdeep
