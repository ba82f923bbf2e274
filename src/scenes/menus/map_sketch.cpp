#include "map_sketch.hpp"

#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep {
namespace {

constexpr int rows_a_strip = 2 * block_side;

Pixel mean_of(const Canvas& canvas, Point corner, int side, int shade) {
    // A few samples are enough, and keep a huge map quick.
    const int step = std::max(side / 4, 1);
    std::array<Pixel, 3> sums{};
    Pixel count = 0;
    for (int y = 0; y < side; y += step) {
        for (int x = 0; x < side; x += step, ++count) {
            const Pixel pixel = canvas.pixels()[(corner.y + y) * canvas.size().x + corner.x + x];
            for (int channel = 0; channel < 3; ++channel) sums[channel] += pixel >> 8 * channel & 255;
        }
    }
    Pixel mean = 0xFF000000;
    for (int channel = 0; channel < 3; ++channel)
        mean |= std::min<Pixel>(sums[channel] * shade / (100 * count), 255) << 8 * channel;
    return mean;
}

int shrink_to_fit(Point pixels, Point room) {
    return std::max({(pixels.x + room.x - 1) / room.x, (pixels.y + room.y - 1) / room.y, 2});
}

}  // namespace

MapSketch::MapSketch(const MapData& map, const NameSet& flags, Point room, Pictures& pictures)
    : map_size_(map.scenery.size * tile_size),
      walls_(walls_of(map, flags)),
      scenery_(map.scenery, flags, pictures),
      shrink_(shrink_to_fit(map_size_, room)),
      image_(size().x) {}

const Image& MapSketch::unrolled(int rows) {
    while (size().x > 0 && image_.size().y < std::min(rows, size().y)) add_strip();
    return image_;
}

void MapSketch::add_strip() {
    const int top = image_.size().y;
    const Point extent{size().x, std::min(rows_a_strip, size().y - top)};
    std::vector<Pixel> pixels(static_cast<std::size_t>(extent.x) * extent.y);
    // In pieces, because a strip of a huge map would take hundreds of megabytes.
    constexpr int columns_a_piece = 4 * rows_a_strip;
    Canvas piece(Point{columns_a_piece, extent.y} * shrink_);
    for (int left = 0; left < extent.x; left += columns_a_piece) {
        const Viewport view{piece, Point{left, top} * shrink_};
        scenery_.draw_ground(view);
        scenery_.draw_standing({&view, 1});
        for (int y = 0; y < extent.y; ++y) {
            for (int x = left; x < std::min(left + columns_a_piece, extent.x); ++x) {
                const Vec2 centre = (to_vec({x, top + y}) + Vec2{0.5F, 0.5F}) * static_cast<float>(shrink_);
                pixels[y * extent.x + x] =
                    mean_of(piece, Point{x - left, y} * shrink_, shrink_, walls_.is_open(cell_at(centre)) ? 125 : 55);
            }
        }
    }
    image_.add_rows(pixels);
}

}  // namespace glimmerdeep
