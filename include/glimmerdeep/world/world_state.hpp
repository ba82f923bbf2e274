// The part of a saved game that belongs to the maps.
#pragma once

#include <map>
#include <string>

#include "glimmerdeep/content/map.hpp"
#include "glimmerdeep/world/step_counter.hpp"

namespace glimmerdeep {

struct WorldState {
    MapId map;
    Vec2 position;
    Facing facing = Facing::down;
    NameSet flags;
    NameSet opened_chests;                  ///< By object_key.
    std::map<std::string, int> monster_hp;  ///< Of the wounded and the slain, by object_key, until the party rests.
    StepCounter steps;
    Random random;

    bool operator==(const WorldState&) const = default;
};

inline std::string object_key(const MapData& map, const MapObject& object) { return map.id + "/" + object.name; }

}  // namespace glimmerdeep
