// Any orthogonal Tiled map, read to be looked at: its tiles may have any size, and its objects need mean nothing.
#pragma once

#include "glimmerdeep/io/load.hpp"

namespace glimmerdeep {

/// An object that has a class.
struct Marking {
    std::string label;
    Color color;
    std::vector<Vec2> corners;  ///< One for a point.
    bool closed = true;
};

struct MapFile {
    Scenery scenery;
    Rect frame;  ///< The pixels that Tiled would show: the map, and as far as its layers are shifted.
    CollisionGrid collision;
    std::vector<Marking> markings;
};

struct LoadedMap {
    std::optional<MapFile> map;  ///< Empty if there was any error.
    std::vector<Diagnostic> diagnostics;
};

LoadedMap load_map_file(const std::filesystem::path& file, const DataFolders& folders);
/// The file of the map with this id, in the last layer that has one.
std::optional<std::filesystem::path> find_map_file(std::string_view id, const DataFolders& folders);

}  // namespace glimmerdeep
