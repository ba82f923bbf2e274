// Reads any orthogonal Tiled map into scenery, walls and a plain list of objects. What the objects mean
// to the game is in kinds/map.cpp.
#pragma once

#include "tileset.hpp"

namespace glimmerdeep::loading {

/// In a picture every tile object is drawn. The game draws people and chests from their own sheets.
enum class MapUse : std::uint8_t { game, picture };

struct TiledMap {
    Scenery scenery;
    Rect frame;  ///< The pixels that Tiled would show.
    CollisionGrid collision;
    std::vector<Barrier> barriers;
    /// All that have a class, placed on the map. A tile object has become the rectangle of its picture, or for a class
    /// that stands somewhere the point under its feet.
    std::vector<TiledObject> objects;
    Properties properties;
    Place grid_place;
    Place layers_place;
    bool is_whole = true;  ///< False when an object could not be read.
};

/// Its properties are views of `json`. An infinite map is cut to the tiles that are painted. Empty once the fault that
/// leaves nothing to read is reported.
std::optional<TiledMap> read_tiled_map(const Json& json, MapUse use, TiledLibrary& library, Reader& reader);

}  // namespace glimmerdeep::loading
