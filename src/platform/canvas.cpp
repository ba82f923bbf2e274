#include "glimmerdeep/platform/canvas.hpp"

#include <cstring>

#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {
namespace {

/// All four channels times share / 255, two to a multiplication.
constexpr Pixel scaled(Pixel pixel, Pixel share) {
    constexpr Pixel lanes = 0x00FF00FF;
    Pixel even = (pixel & lanes) * share + 0x00800080;
    Pixel odd = (pixel >> 8 & lanes) * share + 0x00800080;
    even += even >> 8 & lanes;
    odd += odd >> 8 & lanes;
    return (even >> 8 & lanes) | (odd & ~lanes);
}

constexpr Pixel over(Pixel top, Pixel below) { return top + scaled(below, 255 - (top >> 24)); }

constexpr Pixel solid(Color color) { return 0xFF000000 | color.red << 16 | color.green << 8 | color.blue; }
constexpr Pixel premultiplied(Color color) { return scaled(solid(color), color.alpha); }

bool is_plain(const Paint& paint) {
    return paint.opacity >= 1 && paint.tint.alpha == 0 && paint.dissolve <= 0 && !paint.flip_x && !paint.flip_y &&
           !paint.flip_diagonal;
}

bool has_crumbled(Point at, int height, float dissolve) {
    const double grain = Random{static_cast<std::uint64_t>(at.x / 2 * 4099 + at.y / 2)}.fraction();
    return grain * 0.55 + 0.45 * at.y / height < dissolve;
}

}  // namespace

Canvas::Canvas(Point size) : size_(size), pixels_(static_cast<std::size_t>(size.x) * size.y) {}

void Canvas::clear(Color color) { std::ranges::fill(pixels_, premultiplied(color)); }

void Canvas::fill(const Rect& area, Color color) {
    const Rect inside = area.clipped(bounds());
    if (inside.empty() || color.alpha == 0) return;
    const Pixel ink = premultiplied(color);
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (Pixel& pixel : std::span(row(y) + inside.x, inside.width)) pixel = over(ink, pixel);
    }
}

void Canvas::frame(const Rect& area, Color color) {
    fill({area.x, area.y, area.width, 1}, color);
    fill({area.x, area.bottom() - 1, area.width, 1}, color);
    fill({area.x, area.y + 1, 1, area.height - 2}, color);
    fill({area.right() - 1, area.y + 1, 1, area.height - 2}, color);
}

void Canvas::fill_ellipse(Point centre, Point radii, Color color) {
    for (int y = -radii.y; y < radii.y; ++y) {
        const float height = (y + 0.5F) / radii.y;
        const int half = rounded(radii.x * std::sqrt(1 - height * height));
        fill({centre.x - half, centre.y + y, 2 * half, 1}, color);
    }
}

void Canvas::fill_convex(std::span<const Vec2> corners, Color color) {
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::y);
    for (int y = std::max(rounded(top.y), 0); y < std::min(rounded(bottom.y), size_.y); ++y) {
        const float level = y + 0.5F;
        float left = static_cast<float>(size_.x);
        float right = 0;
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if ((from.y <= level) != (to.y <= level)) {
                const float x = from.x + (level - from.y) * (to.x - from.x) / (to.y - from.y);
                left = std::min(left, x);
                right = std::max(right, x);
            }
            from = to;
        }
        fill({rounded(left), y, rounded(right) - rounded(left), 1}, color);
    }
}

void Canvas::line(Point from, Point to, Color color) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const Point at = rounded(mix(to_vec(from), to_vec(to), static_cast<float>(step) / steps));
        fill({at.x, at.y, 1, 1}, color);
    }
}

void Canvas::draw_plain(const Image& image, Point source, const Rect& target) {
    for (int y = 0; y < target.height; ++y) {
        const Pixel* from = image.row(source.y + y) + source.x;
        const std::uint8_t* runs = image.runs(source.y + y) + source.x;
        Pixel* to = row(target.y + y) + target.x;
        for (int x = 0; x < target.width;) {
            const int end = std::min(x + runs[x], target.width);
            const Pixel alpha = from[x] >> 24;
            if (alpha == 255) {
                std::memcpy(to + x, from + x, (end - x) * sizeof(Pixel));
            } else if (alpha != 0) {
                for (int at = x; at < end; ++at) to[at] = over(from[at], to[at]);
            }
            x = end;
        }
    }
}

void Canvas::draw(const Image& image, const Rect& source, Point at, const Paint& paint) {
    const Rect part = source.clipped(image.bounds());
    if (part.empty() || paint.opacity <= 0) return;
    at += part.corner() - source.corner();
    const Point size = paint.flip_diagonal ? Point{part.height, part.width} : part.size();
    const Rect target = Rect{at.x, at.y, size.x, size.y}.clipped({0, 0, size_.x, std::min(size_.y, paint.floor)});
    if (target.empty()) return;
    if (is_plain(paint)) return draw_plain(image, part.corner() + target.corner() - at, target);

    const auto opacity = static_cast<Pixel>(std::min(paint.opacity, 1.0F) * 255);
    const Pixel tint = premultiplied(paint.tint);
    for (int y = target.y; y < target.bottom(); ++y) {
        Pixel* to = row(y);
        for (int x = target.x; x < target.right(); ++x) {
            Point from{paint.flip_x ? at.x + size.x - 1 - x : x - at.x,
                       paint.flip_y ? at.y + size.y - 1 - y : y - at.y};
            if (paint.flip_diagonal) std::swap(from.x, from.y);
            Pixel pixel = image.row(part.y + from.y)[part.x + from.x];
            if (pixel == 0 || (paint.dissolve > 0 && has_crumbled(from, part.height, paint.dissolve))) continue;
            if (tint != 0) pixel = scaled(tint, pixel >> 24) + scaled(pixel, 255 - paint.tint.alpha);
            to[x] = over(scaled(pixel, opacity), to[x]);
        }
    }
}

void Canvas::glow(Vec2 centre, float radius, Color color) {
    const Point corner = rounded(centre - Vec2{radius, radius});
    const Rect area = Rect{corner.x, corner.y, rounded(2 * radius), rounded(2 * radius)}.clipped(bounds());
    const Pixel light = premultiplied(color);
    const float falloff = 1 / (radius * radius);
    for (int y = area.y; y < area.bottom(); ++y) {
        Pixel* to = row(y);
        const float row_level = 1 - (y - centre.y) * (y - centre.y) * falloff;
        for (int x = area.x; x < area.right(); ++x) {
            const int level =
                std::max(static_cast<int>((row_level - (x - centre.x) * (x - centre.x) * falloff) * 255), 0);
            const Pixel added = scaled(light, level * level >> 8);
            const auto channel = [&](Pixel mask) { return std::min((to[x] & mask) + (added & mask), mask); };
            to[x] = (to[x] & 0xFF000000) | channel(0xFF0000) | channel(0xFF00) | channel(0xFF);
        }
    }
}

void Canvas::multiply(const Canvas& light) {
    auto* channels = reinterpret_cast<std::uint8_t*>(pixels_.data());
    const auto* factors = reinterpret_cast<const std::uint8_t*>(light.pixels_.data());
    const std::size_t count = std::min(pixels_.size(), light.pixels_.size()) * sizeof(Pixel);
    for (std::size_t at = 0; at < count; ++at) {
        const auto product = static_cast<std::int16_t>(static_cast<std::uint16_t>(channels[at] * factors[at]) >> 7);
        channels[at] = static_cast<std::uint8_t>(std::min<std::int16_t>(product, 255));
    }
}

}  // namespace glimmerdeep
