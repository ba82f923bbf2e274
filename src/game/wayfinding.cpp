#include "glimmerdeep/game/wayfinding.hpp"

#include <deque>

#include "glimmerdeep/content/content.hpp"

namespace glimmerdeep {

const MapObject* find_object(const MapData& map, std::string_view name) {
    if (const Person* person = find_named(map.people, name)) return person;
    if (const Chest* chest = find_named(map.chests, name)) return chest;
    if (const Spot* spot = find_named(map.spots, name)) return spot;
    return find_named(map.triggers, name);
}

DoorRoute doors_between(const Content& content, const NameSet& flags, MapId from, MapId to) {
    std::map<MapId, DoorRoute> routes{{from, {nullptr, 0}}};
    for (std::deque<MapId> frontier{from}; !frontier.empty() && !routes.contains(to); frontier.pop_front()) {
        const DoorRoute so_far = routes[frontier.front()];
        for (const Door& door : content.maps[frontier.front()].doors) {
            const DoorRoute onward{so_far.count == 0 ? &door : so_far.first, so_far.count + 1};
            if (is_present(door, flags) && routes.try_emplace(door.map, onward).second) frontier.push_back(door.map);
        }
    }
    return routes[to];
}

}  // namespace glimmerdeep
