// What a map looks like, with Tiled's tilesets, groups and offsets already resolved. Positions are pixels.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glimmerdeep/content/presence.hpp"
#include "glimmerdeep/core/color.hpp"
#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

struct Light {
    Vec2 position;
    float radius = 0;
    Color color;
    Presence presence;
};

/// A ray of light, drawn over everything.
struct Beam {
    std::vector<Vec2> points;
    Color color;
    Presence presence;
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
    std::optional<Point> smoke;      ///< From the picture's top left.
    std::optional<Color> color_key;  ///< Pixels of this color are clear.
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
    Color tint;            ///< Multiplies its pictures.
    bool above = false;    ///< Drawn over people.
    int props_before = 0;  ///< How many of the props Tiled draws under it.
};

struct Prop {
    TileRef tile;
    Vec2 bottom_left;
    Vec2 size;
    float rotation = 0;  ///< Degrees clockwise about `bottom_left`.
    float opacity = 1;
    Color tint;
    Presence presence;
};

/// Takes points of a picture to points of the map.
struct Placement {
    Vec2 origin;
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};

    /// Turned clockwise about `origin`.
    static Placement turned(Vec2 origin, float degrees);
    Vec2 operator()(Vec2 point) const { return origin + x_axis * point.x + y_axis * point.y; }
};

/// The smallest box round some corners, of which there is at least one.
Area bounds_of(std::span<const Vec2> corners);

/// Where a tile's picture lies when it is flipped, stretched and turned as `prop` says.
Placement placement_of(const Prop& prop, const Tile& tile);

enum class Weather : std::uint8_t { none, fireflies, leaves, motes };

struct Scenery {
    Point size;                       ///< In tiles.
    Point grid;                       ///< Pixels a tile; `tile_size` in every map of the game.
    Point render_order{1, 1};         ///< -1 where cells are drawn from the right, or from the bottom.
    std::vector<std::string> images;  ///< Paths of files that exist.
    std::vector<Tile> tiles;
    std::vector<TileLayer> layers;
    std::vector<Prop> props;
    std::vector<Light> lights;  ///< Light objects, and the lights of every placed tile and prop.
    std::vector<Beam> beams;
    Color ambient;
    Weather weather = Weather::none;
};

/// The tile in a cell of a layer, as a prop that stands there. The cell must hold one.
Prop prop_in_cell(const Scenery& scenery, const TileLayer& layer, Point cell);

}  // namespace glimmerdeep
