// A place: its scenery, its walls and the objects that the rules care about. Positions are pixels.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glimmerdeep/content/collision_grid.hpp"
#include "glimmerdeep/content/ids.hpp"
#include "glimmerdeep/content/scenery.hpp"

namespace glimmerdeep {

struct ZoneData {
    std::string id;
    std::vector<EncounterId> encounters;
    double encounter_rate = 0.1;
};

struct MapObject : Presence {
    std::string name;  ///< Unique in its map; "#" and Tiled's object id where the designer gave none.
    Area area;         ///< No width or height for a point.

    Vec2 position() const { return area.centre(); }
};

struct Spawn : MapObject {
    Facing facing = Facing::down;
};

struct Door : MapObject {
    MapId map;
    std::string spawn = "start";
};

struct Person : MapObject {
    std::string sprite;
    EventId event;
    Facing facing = Facing::down;
    float wander = 0;  ///< Tiles.
};

struct Chest : MapObject {
    ItemId item;
    int count = 1;
    int gold = 0;
};

/// Something to examine: it runs its event, or shows its text.
struct Spot : MapObject {
    EventId event;
    std::string text;
};

struct Trigger : MapObject {
    EventId event;
};

struct ZoneArea : MapObject {
    ZoneId zone;
};

struct MonsterPost : MapObject {
    FieldEnemyId kind;
    Facing facing = Facing::down;
    std::vector<Vec2> route;
};

/// A wall that comes and goes with flags.
struct Barrier {
    Area area;
    Cell kind = Cell::wall;
    Presence presence;
};

struct MapData {
    std::string id;
    std::string display_name;
    std::string music;
    std::string backdrop;
    Scenery scenery;
    CollisionGrid collision;  ///< Without the barriers.
    std::vector<Barrier> barriers;
    std::vector<Spawn> spawns;  ///< One is named "start".
    std::vector<Door> doors;
    std::vector<Person> people;
    std::vector<Chest> chests;
    std::vector<Spot> spots;
    std::vector<Trigger> triggers;
    std::vector<ZoneArea> zones;
    std::vector<MapObject> havens;  ///< Monsters leave the party alone inside.
    std::vector<MonsterPost> monsters;
    std::vector<Vec2> cover;
};

template <class Object>
const Object* find_named(const std::vector<Object>& objects, std::string_view name) {
    for (const Object& object : objects) {
        if (object.name == name) return &object;
    }
    return nullptr;
}

/// The object as its own type, if it is one of these.
template <class Object>
const Object* find_among(const std::vector<Object>& objects, const MapObject* wanted) {
    for (const Object& object : objects) {
        if (&object == wanted) return &object;
    }
    return nullptr;
}

}  // namespace glimmerdeep
