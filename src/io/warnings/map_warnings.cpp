#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"
#include "glimmerdeep/world/field.hpp"
#include "glimmerdeep/world/movement.hpp"
#include "warnings.hpp"

namespace glimmerdeep::loading {
namespace {

/// The cells that the party can walk to from where it arrives, with every gate open. One flood answers for every object
/// of the map.
class WalkableCells {
public:
    WalkableCells(const MapData& map, const std::vector<Spawn>& arrivals) : grid_(map.collision) {
        std::vector<Point> starts;
        starts.reserve(arrivals.size());
        for (const Spawn& spawn : arrivals) starts.push_back(cell_at(nearest_standing_room({grid_}, spawn.position())));
        reached_ = reachable_cells(grid_, starts);
    }

    bool come_within(float pixels, const Area& area) const {
        const Area near = area.grown(pixels);
        const Point first = cell_at(near.corner());
        const Point last = cell_at(near.corner() + near.size());
        for (int y = std::max(first.y, 0); y <= std::min(last.y, grid_.size().y - 1); ++y) {
            for (int x = std::max(first.x, 0); x <= std::min(last.x, grid_.size().x - 1); ++x) {
                const Vec2 centre = centre_of({x, y});
                if (reached_[grid_.index_of({x, y})] && distance(centre, area.nearest_to(centre)) <= pixels)
                    return true;
            }
        }
        return false;
    }

private:
    const CollisionGrid& grid_;
    std::vector<bool> reached_;
};

void look_at(const MapData& map, MapId id, Reader& reader) {
    const auto warn = [&](std::string_view noun, const MapObject& object, std::string_view fault) {
        reader.problems.warn(reader.object_places.at({map.id, object.name}),
                             fmt::format("{} {} {}", noun, in_quotes(object.name), fault));
    };
    // The other spawns are marks for the camera and for people to walk to.
    std::vector<Spawn> arrivals;
    std::ranges::copy_if(map.spawns, std::back_inserter(arrivals), [&](const Spawn& spawn) {
        return spawn.name == "start" || reader.arrivals.contains({id, spawn.name});
    });
    const WalkableCells walkable(map, arrivals);
    const auto look_for_ways = [&](std::string_view noun, const auto& objects, float reach) {
        for (const MapObject& object : objects) {
            if (!walkable.come_within(reach, object.area)) warn(noun, object, "is out of reach");
        }
    };
    constexpr float touching = cell_size / 2.0F;
    look_for_ways("chest", map.chests, focus_reach + touching);
    look_for_ways("spot", map.spots, focus_reach);
    look_for_ways("door", map.doors, touching);
    look_for_ways("trigger", map.triggers, touching);
    look_for_ways("zone", map.zones, touching);
    std::vector<Person> talkers;
    std::ranges::copy_if(map.people, std::back_inserter(talkers), [](const Person& each) { return bool(each.event); });
    look_for_ways("person", talkers, focus_reach + touching);

    const auto look_at_footing = [&](std::string_view noun, const MapObject& object) {
        if (!map.collision.is_open(cell_at(object.position()))) warn(noun, object, "is inside a wall or off the map");
    };
    for (const MonsterPost& post : map.monsters) look_at_footing("monster", post);
    for (const Spawn& spawn : arrivals) {
        look_at_footing("spawn", spawn);
        const auto is_underfoot = [&](const Door& door) { return door.area.overlaps(body_at(spawn.position())); };
        if (std::ranges::any_of(map.doors, is_underfoot)) warn("spawn", spawn, "is inside a door; move it clear");
    }
}

}  // namespace

void warn_of_maps(const Content& content, Reader& reader) {
    for (const MapData& map : content.maps) look_at(map, content.maps.id_of(map), reader);
}

}  // namespace glimmerdeep::loading
