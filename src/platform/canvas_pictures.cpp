// Draws a picture block by block: each is unpacked, painted, flipped and laid on the canvas.
#include "glimmerdeep/core/random.hpp"
#include "glimmerdeep/platform/canvas.hpp"
#include "pixels.hpp"

namespace glimmerdeep {
namespace {

/// `corner` is the block's place in a picture of this height.
void crumble(Image::Block& block, Point corner, int height, float dissolve) {
    for (int place = 0; place < std::ssize(block); ++place) {
        const Point at = corner + Point{place % block_side, place / block_side};
        const double grain = Random{static_cast<std::uint64_t>(at.x / 2 * 4099 + at.y / 2)}.fraction();
        if (grain * 0.55 + 0.45 * at.y / height < dissolve) block[place] = 0;
    }
}

void recolor(Image::Block& block, const Paint& paint) {
    if (const Pixel tint = premultiplied(paint.tint); tint != 0) {
        const Pixel showing = 255 - paint.tint.alpha;
        for (Pixel& pixel : block) pixel = scaled(tint, pixel >> 24) + scaled(pixel, showing);
    }
    if (paint.opacity < 1) {
        const auto opacity = static_cast<Pixel>(paint.opacity * 255);
        for (Pixel& pixel : block) pixel = scaled(pixel, opacity);
    }
}

void flip(Image::Block& block, const Paint& paint) {
    const auto row = [&](int y) { return std::span(block).subspan(y * block_side).first<block_side>(); };
    for (int y = 0; paint.flip_diagonal && y < block_side; ++y) {
        for (int x = 0; x < y; ++x) std::swap(row(y)[x], row(x)[y]);
    }
    for (int y = 0; paint.flip_x && y < block_side; ++y) std::ranges::reverse(row(y));
    for (int y = 0; paint.flip_y && y < block_side / 2; ++y) std::ranges::swap_ranges(row(y), row(block_side - 1 - y));
}

/// Where a block at `corner` goes when a picture is flipped into one of this size.
Point flipped(Point corner, Point size, const Paint& paint) {
    if (paint.flip_diagonal) std::swap(corner.x, corner.y);
    return {paint.flip_x ? size.x - block_side - corner.x : corner.x,
            paint.flip_y ? size.y - block_side - corner.y : corner.y};
}

/// The other way: which part of a picture becomes `area` when it is flipped into one of this size.
Rect unflipped(Rect area, Point size, const Paint& paint) {
    if (paint.flip_x) area.x = size.x - area.right();
    if (paint.flip_y) area.y = size.y - area.bottom();
    return paint.flip_diagonal ? Rect{area.y, area.x, area.height, area.width} : area;
}

/// With the size a constant, as it is for all but the blocks at an edge, the loops become a few vector instructions.
template <class Length>
void lay(const Pixel* from, Pixel* to, int stride, Length width, Length height, Image::Cover cover) {
    const auto mix_rows = [&](auto mix_pixels) {
        for (int y = 0; y < height; ++y, from += block_side, to += stride) {
            std::array<Pixel, block_side> mixed{};
            for (int x = 0; x < width; ++x) mixed[x] = mix_pixels(from[x], to[x]);
            for (int x = 0; x < width; ++x) to[x] = mixed[x];
        }
    };
    if (cover == Image::Cover::solid) return mix_rows([](Pixel top, Pixel /*below*/) { return top; });
    if (cover == Image::Cover::cut_out)
        return mix_rows([](Pixel top, Pixel below) { return top | (below & ((top >> 31) - 1)); });
    mix_rows([](Pixel top, Pixel below) { return over(top, below); });
}

}  // namespace

PIXEL_LOOP void Canvas::draw(const Image& image, const Rect& source, Point at, const Paint& paint) {
    const Rect part = source.clipped(image.bounds());
    if (part.empty() || paint.opacity <= 0) return;
    at += part.corner() - source.corner();
    const Point size = paint.flip_diagonal ? Point{part.height, part.width} : part.size();
    const Rect target = Rect{at.x, at.y, size.x, size.y}.clipped(bounds()).clipped(paint.clip);
    if (target.empty()) return;

    const bool keeps_cover = paint.opacity >= 1 && paint.dissolve <= 0;
    const Rect needed = unflipped(target.moved(-at), size, paint).moved(part.corner());
    Image::Block pixels;
    for (Point block{0, needed.y / block_side}; block.y * block_side < needed.bottom(); ++block.y) {
        for (block.x = needed.x / block_side; block.x * block_side < needed.right(); ++block.x) {
            const Image::Cover cover = image.cover_of(block);
            if (cover == Image::Cover::clear) continue;
            const Point in_part = block * block_side - part.corner();
            const Point corner = at + flipped(in_part, size, paint);
            const Rect seen = Rect{corner.x, corner.y, block_side, block_side}.clipped(target);

            image.unpack(block, pixels);
            if (paint.dissolve > 0) crumble(pixels, in_part, part.height, paint.dissolve);
            recolor(pixels, paint);
            flip(pixels, paint);
            const Pixel* const from = &pixels[(seen.y - corner.y) * block_side + seen.x - corner.x];
            const Image::Cover painted = keeps_cover ? cover : Image::Cover::translucent;
            if (constexpr std::integral_constant<int, block_side> whole; seen.size() == Point{block_side, block_side}) {
                lay(from, row(seen.y) + seen.x, size_.x, whole, whole, painted);
            } else {
                lay(from, row(seen.y) + seen.x, size_.x, seen.width, seen.height, painted);
            }
        }
    }
}

}  // namespace glimmerdeep
