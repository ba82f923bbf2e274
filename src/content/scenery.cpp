#include "glimmerdeep/content/scenery.hpp"

#include <numbers>

namespace glimmerdeep {

Placement Placement::turned(Vec2 origin, float degrees) {
    if (degrees == 0) return {origin};
    // Quarter turns come out exact, so that edges stay on the cell lines where the designer put them.
    const auto snapped = [](double value) { return std::abs(value) < 1e-9 ? 0 : static_cast<float>(value); };
    const double angle = degrees * std::numbers::pi / 180;
    const Vec2 across{snapped(std::cos(angle)), snapped(std::sin(angle))};
    return {origin, across, {-across.y, across.x}};
}

Area bounds_of(std::span<const Vec2> corners) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

Placement placement_of(const Prop& prop, const Tile& tile) {
    const bool swaps = prop.tile.flip_diagonal != 0;
    const Vec2 picture = to_vec(swaps ? Point{tile.source.height, tile.source.width} : tile.source.size());
    const Vec2 scale{prop.size.x / picture.x, prop.size.y / picture.y};
    const Placement turn = Placement::turned(prop.bottom_left, prop.rotation);
    const Vec2 corner{tile.offset.x * scale.x + (prop.tile.flip_x != 0 ? prop.size.x : 0),
                      tile.offset.y * scale.y - (prop.tile.flip_y != 0 ? 0 : prop.size.y)};
    const Vec2 across = turn.x_axis * (prop.tile.flip_x != 0 ? -scale.x : scale.x);
    const Vec2 down = turn.y_axis * (prop.tile.flip_y != 0 ? -scale.y : scale.y);
    return {turn(corner), swaps ? down : across, swaps ? across : down};
}

Prop prop_in_cell(const Scenery& scenery, const TileLayer& layer, Point cell) {
    const TileRef tile = layer.tiles[cell.y * scenery.size.x + cell.x];
    const Point size = scenery.tiles[tile.tile].source.size();
    return {.tile = tile,
            .bottom_left = to_vec(Point{cell.x * scenery.grid.x, (cell.y + 1) * scenery.grid.y} + layer.offset),
            .size = to_vec(tile.flip_diagonal != 0 ? Point{size.y, size.x} : size),
            .opacity = layer.opacity,
            .tint = layer.tint};
}

}  // namespace glimmerdeep
