#include "ambience.hpp"

#include <array>

#include "glimmerdeep/core/random.hpp"
#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

constexpr int particle_count = 34;

float wrapped(float value, float size) { return value - size * std::floor(value / size); }

void draw_spark(Canvas& canvas, Point at, Color color, float brightness) {
    canvas.glow(to_vec(at), 6, color.faded(0.45F * brightness));
    canvas.fill({at.x, at.y, 1, 1}, Color{}.faded(brightness));
}

void draw_leaf(Canvas& canvas, Point at, Color color, float turn) {
    canvas.fill(turn > 0 ? Rect{at.x, at.y, 3, 1} : Rect{at.x + 1, at.y - 1, 1, 2}, color);
    canvas.fill({at.x + 1, at.y + 1, 2, 1}, color.faded(0.7F));
}

}  // namespace

void draw_backdrop(const Painter& painter, Sprites& sprites, const std::string& name, Point offset) {
    const Image& picture = painter.pictures.named("backdrops/" + name);
    if (picture.size() != screen_bounds.size()) painter.canvas.clear(Color::hex(0x232444));
    // Once in place first, so that a shake uncovers no edge.
    painter.canvas.draw(picture, {});
    if (offset != Point{}) painter.canvas.draw(picture, offset);
    sprites.get("backdrops", name + "_life").draw(painter.canvas, "idle", painter.seconds, offset);
}

void draw_weather(const Painter& painter, Weather weather, Point camera) {
    if (weather == Weather::none) return;
    const float time = painter.seconds;
    Random random{7};
    for (int particle = 0; particle < particle_count; ++particle) {
        const Vec2 home{random.real(0, screen_width), random.real(0, screen_height)};
        const float pace = random.real(0.5F, 1.3F);
        const float phase = random.real(0, 6.3F);
        const Vec2 wind =
            weather == Weather::leaves ? Vec2{-16, 20} : (weather == Weather::motes ? Vec2{1, -6} : Vec2{});
        const Vec2 sway{std::sin(time * 0.6F * pace + phase) * 16, std::cos(time * 0.45F * pace + 2 * phase) * 9};
        const Vec2 place = home + wind * (time * pace) + sway - to_vec(camera);
        const Point at =
            rounded(Vec2{wrapped(place.x, screen_width + 16) - 8, wrapped(place.y, screen_height + 16) - 8});
        const float twinkle = std::sin(time * 1.7F * pace + phase);
        if (weather == Weather::leaves) {
            if (particle % 2 == 0)
                draw_leaf(painter.canvas, at, Color::hex(particle % 4 == 0 ? 0xb4d957 : 0xe0a03c), twinkle);
        } else if (twinkle > -0.3F) {
            draw_spark(painter.canvas, at, Color::hex(weather == Weather::motes ? 0x7fd8ff : 0xe8ff70),
                       (twinkle + 0.3F) / 1.3F);
        }
    }
}

void draw_smoke(const Painter& painter, Point chimney) {
    constexpr int puffs = 6;
    for (int puff = 0; puff < puffs; ++puff) {
        const float age = wrapped(painter.seconds * 0.22F + static_cast<float>(puff) / puffs, 1);
        const Vec2 drift{age * age * 20 + std::sin(age * 7 + puff) * 2, -age * 44};
        const int radius = 2 + rounded(age * 6);
        painter.canvas.fill_ellipse(chimney + rounded(drift), {radius + 1, radius},
                                    Color::hex(0xe4def0).faded(0.5F * (1 - age) * progress(age, 0.1F)));
    }
}

void draw_beam(const Painter& painter, const Beam& beam, Point camera) {
    constexpr float spark_gap = 28;
    for (std::size_t leg = 1; leg < beam.points.size(); ++leg) {
        const Vec2 from = beam.points[leg - 1] - to_vec(camera);
        const Vec2 to = beam.points[leg] - to_vec(camera);
        const Vec2 along = normalised(to - from);
        const auto band = [&](float half_width, Color color) {
            const Vec2 side = Vec2{-along.y, along.x} * half_width;
            painter.canvas.fill_convex(std::array{from + side, to + side, to - side, from - side}, color);
        };
        band(5 + painter.pulse(1.3F), beam.color.faded(0.16F));
        band(2.5F, beam.color.faded(0.6F));
        band(1, Color{}.faded(0.95F));
        const float start = wrapped(painter.seconds * 50, spark_gap);
        for (int spark = 0; start + spark * spark_gap < distance(from, to); ++spark) {
            painter.canvas.glow(from + along * (start + spark * spark_gap), 7, beam.color.faded(0.5F));
        }
        painter.canvas.glow(to, 18, beam.color.faded(0.6F));
    }
}

Point shake_offset(int ticks_left, int strength) {
    if (ticks_left <= 0) return {};
    Random random{static_cast<std::uint64_t>(ticks_left / 2)};
    const int reach = std::min(strength, 1 + ticks_left / 3);
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

}  // namespace glimmerdeep
