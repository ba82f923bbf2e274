#include "navigator.hpp"

namespace glimmerdeep {
namespace {

constexpr int replan_ticks = 45;
constexpr float dead_zone = 1.3F;

bool is_walked_into(const MapData& map, const MapObject& object) {
    return find_among(map.doors, &object) != nullptr || find_among(map.triggers, &object) != nullptr;
}

Area area_now(const Field& field, const MapObject& object) {
    if (const Person* person = find_among(field.map().people, &object))
        return footprint_at(field.walker_of(*person).position);
    return find_among(field.map().chests, &object) != nullptr ? footprint_at(object.position()) : object.area;
}

/// Walls off the cells in which a body would touch the area, or nearly.
void keep_clear_of(const Area& area, CollisionGrid& grid) {
    constexpr Area body = body_at({}).grown(2);
    grid.block({area.x + body.x, area.y + body.y, area.width + body.width, area.height + body.height}, Cell::wall);
}

InputFrame holding(Vec2 direction, float least) {
    InputFrame frame;
    if (std::abs(direction.x) > least) frame.held.add(direction.x < 0 ? Button::left : Button::right);
    if (std::abs(direction.y) > least) frame.held.add(direction.y < 0 ? Button::up : Button::down);
    return frame;
}

}  // namespace

std::optional<std::vector<Point>> Navigator::find_way(const Field& field, const WorldState& world,
                                                      const MapObject& object, bool is_detour) {
    CollisionGrid grid = field.grid();
    const auto shun = [&](const MapObject& other) {
        if (&other != &object && is_present(other, world.flags) && !other.area.overlaps(body_at(world.position)))
            keep_clear_of(other.area, grid);
    };
    std::ranges::for_each(field.map().doors, shun);
    if (is_detour) std::ranges::for_each(field.map().triggers, shun);
    for (const Area& body : field.obstacles().bodies) keep_clear_of(body, grid);

    PathQuery query{.from = cell_at(world.position), .goal = area_now(field, object)};
    if (is_detour) query.longest = longest_detour;
    // As near as can be, or failing that, across a counter.
    const bool walks_in = is_walked_into(field.map(), object);
    for (const float within : {walks_in ? 0.0F : 22.0F, walks_in ? 12.0F : focus_reach + 2}) {
        query.within = within;
        if (auto way = pathfinder_.find(grid, query)) return way;
    }
    return std::nullopt;
}

std::optional<InputFrame> Navigator::step_toward(const Field& field, const WorldState& world, const MapObject& object,
                                                 bool is_detour) {
    if (field.focus().object == &object) return InputFrame::tap(Button::confirm);
    if (ticks_on_way_++ % replan_ticks == 0) {
        const auto way = find_way(field, world, object, is_detour);
        if (!way) {
            forget();
            return std::nullopt;
        }
        way_.assign(way->rbegin(), way->rend());
    }
    while (!way_.empty() && distance(world.position, centre_of(way_.back())) < 3) way_.pop_back();
    if (!way_.empty()) return holding(centre_of(way_.back()) - world.position, dead_zone);
    const Area area = area_now(field, object);
    const Vec2 aim = area.contains(world.position) ? area.centre() : area.nearest_to(world.position);
    return holding(direction_of(facing_toward(aim - world.position)), 0);
}

}  // namespace glimmerdeep
