// What a map looks like, with Tiled's tilesets, groups and offsets already resolved. Positions are pixels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glimmerdeep/core/color.hpp"
#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

struct Light {
    Vec2 position;
    float radius = 0;
    Color color;
};

struct TileFrame {
    int tile = 0;
    int milliseconds = 0;
};

struct Tile {
    int image = 0;  ///< Index into Scenery::images.
    Rect source;
    Point offset;
    std::vector<TileFrame> animation;
    int foot = 0;  ///< From the picture's bottom up to the line that it sorts by.
    bool flat = false;
    std::optional<Point> smoke;  ///< From the picture's top left.
};

struct TileRef {
    std::int32_t tile : 29 = -1;  ///< Index into Scenery::tiles; -1 for none.
    std::uint32_t flip_x : 1 = 0;
    std::uint32_t flip_y : 1 = 0;
    std::uint32_t flip_diagonal : 1 = 0;  ///< Swaps x and y, before the other two.
};

struct TileLayer {
    std::vector<TileRef> tiles;  ///< Row by row. A picture larger than the grid stands on its cell's bottom left.
    Point offset;
    float opacity = 1;
    bool above = false;  ///< Drawn over people.
};

struct Prop {
    TileRef tile;
    Vec2 bottom_left;
    Vec2 size;
    float rotation = 0;  ///< Degrees clockwise about `bottom_left`.
    float opacity = 1;
};

enum class Weather : std::uint8_t { none, fireflies, leaves, motes };

struct Scenery {
    Point size;                       ///< In tiles.
    std::vector<std::string> images;  ///< Paths of files that exist.
    std::vector<Tile> tiles;
    std::vector<TileLayer> layers;
    std::vector<Prop> props;
    std::vector<Light> lights;  ///< Light objects, and the lights of every placed tile and prop.
    Color ambient;
    Weather weather = Weather::none;
};

}  // namespace glimmerdeep
