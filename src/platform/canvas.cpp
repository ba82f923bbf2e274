#include "glimmerdeep/platform/canvas.hpp"

#include "pixels.hpp"

namespace glimmerdeep {

Canvas::Canvas(Point size) : size_(size), pixels_(static_cast<std::size_t>(size.x) * size.y) {}

void Canvas::clear(Color color) { std::ranges::fill(pixels_, premultiplied(color)); }

PIXEL_LOOP void Canvas::fill(const Rect& area, Color color) {
    const Rect inside = area.clipped(bounds());
    if (inside.empty() || color.alpha == 0) return;
    const Pixel ink = premultiplied(color);
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (Pixel& pixel : std::span(row(y) + inside.x, inside.width))
            pixel = color.alpha == 255 ? ink : over(ink, pixel);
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

PIXEL_LOOP void Canvas::glow(Vec2 centre, float radius, Color color) {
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

template <class Combine>
void Canvas::combine_rows(const Canvas& other, Point at, Combine combine) {
    const Rect area = other.bounds().moved(at).clipped(bounds());
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
        const Pixel* const from = &other.pixels_[(y - at.y) * other.size_.x + area.x - at.x];
        combine(reinterpret_cast<std::uint8_t*>(row(y) + area.x), reinterpret_cast<const std::uint8_t*>(from),
                area.width * sizeof(Pixel));
    }
}

void Canvas::copy(const Canvas& other, Point at) {
    combine_rows(other, at, [](std::uint8_t* channels, const std::uint8_t* from, std::size_t count) {
        std::copy_n(from, count, channels);
    });
}

PIXEL_LOOP void Canvas::multiply(const Canvas& light, Point at) {
    combine_rows(light, at, [](std::uint8_t* channels, const std::uint8_t* factors, std::size_t count) {
        for (std::size_t x = 0; x < count; ++x) {
            const auto product = static_cast<std::int16_t>(static_cast<std::uint16_t>(channels[x] * factors[x]) >> 7);
            channels[x] = static_cast<std::uint8_t>(std::min<std::int16_t>(product, 255));
        }
    });
}

}  // namespace glimmerdeep
