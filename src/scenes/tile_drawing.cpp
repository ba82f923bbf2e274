#include "tile_drawing.hpp"

#include <array>

namespace glimmerdeep {
namespace {

Pixel recolored(Pixel pixel, const Tile& tile, Color tint) {
    if (tile.color_key && pixel >> 24 == 255 && Color::hex(pixel) == *tile.color_key) return 0;
    const auto channel = [&](int shift, Pixel share) { return ((pixel >> shift & 255) * share + 127) / 255 << shift; };
    return (pixel & 0xFF000000) | channel(16, tint.red) | channel(8, tint.green) | channel(0, tint.blue);
}

/// Each pixel of the canvas takes the pixel of the picture that its centre lies on.
void draw_resampled(const Viewport& view, Picture& picture, const Tile& tile, const Prop& prop) {
    const Placement place = placement_of(prop, tile);
    const Vec2 size = to_vec(tile.source.size());
    const Area seen = area_of(tile, prop).clipped(view.on_map());
    const float area = place.x_axis.x * place.y_axis.y - place.x_axis.y * place.y_axis.x;
    if (seen.empty() || area == 0) return;

    const Image& image = picture.image();
    const Point corner = rounded(seen.corner());
    const Point extent = rounded(seen.corner() + seen.size()) - corner;
    const Rect readable = tile.source.clipped(image.bounds());
    const Vec2 across = Vec2{place.y_axis.y, -place.y_axis.x} / area;
    const Vec2 down = Vec2{-place.x_axis.y, place.x_axis.x} / area;
    std::vector<Pixel> pixels(static_cast<std::size_t>(extent.x) * extent.y);
    for (int y = 0; y < extent.y; ++y) {
        for (int x = 0; x < extent.x; ++x) {
            const Vec2 from = to_vec(corner + Point{x, y}) + Vec2{0.5F, 0.5F} - place.origin;
            const Vec2 at{dot(from, across), dot(from, down)};
            if (!Area{0, 0, size.x, size.y}.contains(at)) continue;
            const Point texel = tile.source.corner() + Point{static_cast<int>(at.x), static_cast<int>(at.y)};
            if (readable.contains(texel)) pixels[y * extent.x + x] = recolored(image.at(texel), tile, prop.tint);
        }
    }
    view.canvas.draw(Image(extent.x, pixels), corner - view.camera, {.opacity = prop.opacity});
}

}  // namespace

Area area_of(const Tile& tile, const Prop& prop) {
    const Placement place = placement_of(prop, tile);
    const Vec2 size = to_vec(tile.source.size());
    return bounds_of(std::array{place({}), place({size.x, 0}), place(size), place({0, size.y})}).grown(1);
}

void draw_tile(const Viewport& view, Picture& picture, const Tile& tile, const Prop& prop) {
    const bool swaps = prop.tile.flip_diagonal != 0;
    const Point size = swaps ? Point{tile.source.height, tile.source.width} : tile.source.size();
    if (prop.rotation != 0 || prop.size != to_vec(size) || prop.tint != Color{} || tile.color_key) {
        return draw_resampled(view, picture, tile, prop);
    }
    const Point at = rounded(prop.bottom_left) - Point{0, size.y} + tile.offset - view.camera;
    if (!view.area.overlaps({at.x, at.y, size.x, size.y})) return;
    view.canvas.draw(picture.image(), tile.source, at,
                     {.opacity = prop.opacity,
                      .clip = view.area,
                      .flip_x = prop.tile.flip_x != 0,
                      .flip_y = prop.tile.flip_y != 0,
                      .flip_diagonal = swaps});
}

}  // namespace glimmerdeep
