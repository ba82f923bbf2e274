#include "glimmerdeep/platform/image.hpp"

#include <cstring>

namespace glimmerdeep {
namespace {

constexpr std::size_t block_area = Image::Block{}.size();

/// Past the picture's edges, the last row and column repeat, which leaves a solid block solid.
template <class Texel>
std::array<Texel, block_area> block_at(Point corner, std::span<const Texel> rows, Point size) {
    std::array<Texel, block_area> block;
    for (int y = 0; y < block_side; ++y) {
        const Texel* row = &rows[static_cast<std::size_t>(std::min(corner.y + y, size.y - 1)) * size.x];
        if (corner.x + block_side <= size.x) {
            std::memcpy(&block[y * block_side], row + corner.x, block_side * sizeof(Texel));
        } else {
            for (int x = 0; x < block_side; ++x) block[y * block_side + x] = row[std::min(corner.x + x, size.x - 1)];
        }
    }
    return block;
}

template <class Texel, class ToPixel>
Image::Cover cover_by(const std::array<Texel, block_area>& block, ToPixel to_pixel) {
    // Most blocks of a sheet are one texel all over, which spares looking each up.
    const bool is_even = std::memcmp(block.data(), block.data() + 1, sizeof block - sizeof(Texel)) == 0;
    Pixel in_any = 0;
    Pixel in_all = 255;
    Pixel in_between = 0;
    for (const Texel texel : std::span(block).first(is_even ? 1 : block_area)) {
        const Pixel alpha = to_pixel(texel) >> 24;
        in_any |= alpha;
        in_all &= alpha;
        in_between |= (alpha + 1) & 254;
    }
    using enum Image::Cover;
    return in_between != 0 ? translucent : (in_any == 0 ? clear : (in_all == 255 ? solid : cut_out));
}

}  // namespace

template <class Texel, class ToPixel>
void Image::cut_into_blocks(std::span<const Texel> rows, Blocks<Texel>& kept, ToPixel to_pixel) {
    if (rows.empty()) return;
    const Point added{size_.x, static_cast<int>(rows.size() / size_.x)};
    for (int y = 0; y < added.y; y += block_side) {
        for (int x = 0; x < added.x; x += block_side) {
            const std::array block = block_at({x, y}, rows, added);
            const Cover cover = cover_by(block, to_pixel);
            entries_.push_back({static_cast<std::uint32_t>(cover), static_cast<std::uint32_t>(kept.size())});
            if (cover != Cover::clear) kept.push_back(block);
        }
    }
    size_.y += added.y;
}

void Image::add_rows(std::span<const Pixel> rows) {
    cut_into_blocks(rows, pixels_, [](Pixel pixel) { return pixel; });
}

void Image::add_rows(std::span<const std::uint8_t> rows) {
    cut_into_blocks(rows, indices_, [this](std::uint8_t index) { return palette_[index]; });
}

std::size_t Image::bytes() const {
    return entries_.size() * sizeof(Entry) + palette_.size() * sizeof(Pixel) + indices_.size() * block_area +
           pixels_.size() * sizeof(Block);
}

void Image::unpack(Point block, Block& pixels) const {
    const std::size_t place = entry_of(block).place;
    if (palette_.empty()) {
        pixels = pixels_[place];
        return;
    }
    const Pixel* const palette = palette_.data();
    const std::uint8_t* const indices = indices_[place].data();
    for (std::size_t at = 0; at < block_area; at += 4) {
        const std::array four{palette[indices[at]], palette[indices[at + 1]], palette[indices[at + 2]],
                              palette[indices[at + 3]]};
        std::memcpy(&pixels[at], four.data(), sizeof four);
    }
}

Pixel Image::at(Point point) const {
    const Point block = point / block_side;
    if (cover_of(block) == Cover::clear) return 0;
    const std::size_t place = entry_of(block).place;
    const int within = point.y % block_side * block_side + point.x % block_side;
    return palette_.empty() ? pixels_[place][within] : palette_[indices_[place][within]];
}

Rect Image::visible_part(const Rect& area) const {
    const Rect inside = area.clipped(bounds());
    Rect part;
    for (Point block{0, inside.y / block_side}; block.y * block_side < inside.bottom(); ++block.y) {
        for (block.x = inside.x / block_side; block.x * block_side < inside.right(); ++block.x) {
            const Rect piece = Rect{block.x * block_side, block.y * block_side, block_side, block_side}.clipped(inside);
            if (piece.empty() || cover_of(block) == Cover::clear || piece.clipped(part) == piece) continue;
            for (int y = piece.y; y < piece.bottom(); ++y) {
                for (int x = piece.x; x < piece.right(); ++x) {
                    if (at({x, y}) >> 24 >= 128) part = part.joined({x, y, 1, 1});
                }
            }
        }
    }
    return part.empty() ? Rect{} : part.moved(-area.corner());
}

}  // namespace glimmerdeep
