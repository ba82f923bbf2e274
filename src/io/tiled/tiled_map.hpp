// Reads any orthogonal Tiled map into scenery, walls and a plain list of objects. What the objects mean to the game
// is in kinds/map.cpp.
#pragma once

#include "tileset.hpp"

namespace glimmerdeep::loading {

struct TiledMap {
    Scenery scenery;
    CollisionGrid collision;
    std::vector<Barrier> barriers;
    /// All that have a class, placed on the map. A tile object has become the rectangle of its picture, or for a class
    /// that stands somewhere the point under its feet.
    std::vector<TiledObject> objects;
    bool is_whole = true;  ///< False when an object could not be read.
};

/// An infinite map begins at the top left of its chunks. Empty once the fault that leaves nothing to read is reported.
std::optional<TiledMap> read_tiled_map(const Json& json, TiledLibrary& library, Reader& reader);

}  // namespace glimmerdeep::loading
