#include "glimmerdeep/scenes/scenery_view.hpp"

namespace glimmerdeep {
namespace {

constexpr Rect chunk_bounds{0, 0, ChunkCache::side, ChunkCache::side};

/// A light map keeps half strength, which leaves room for light brighter than white.
constexpr Color halved(Color color) {
    const auto half = [](int channel) { return static_cast<std::uint8_t>((channel + 1) / 2); };
    return {half(color.red), half(color.green), half(color.blue)};
}

bool reaches(const Light& light, Point chunk_corner) {
    const Area chunk = Area{0, 0, ChunkCache::side, ChunkCache::side}.moved(to_vec(chunk_corner));
    const Vec2 away = chunk.nearest_to(light.position) - light.position;
    return dot(away, away) < light.radius * light.radius;
}

bool any_reaches(std::span<const Light> lights, Point chunk_corner) {
    return std::ranges::any_of(lights, [&](const Light& light) { return reaches(light, chunk_corner); });
}

void add_lights(Canvas& chunk, Point corner, std::span<const Light> lights) {
    for (const Light& light : lights) {
        if (reaches(light, corner)) chunk.glow(light.position - to_vec(corner), light.radius, halved(light.color));
    }
}

/// Row by row.
std::vector<Point> chunk_corners_in(const Rect& area) {
    constexpr int side = ChunkCache::side;
    std::vector<Point> corners;
    for (int y = floor_divide(area.y, side) * side; y < area.bottom(); y += side) {
        for (int x = floor_divide(area.x, side) * side; x < area.right(); x += side) corners.push_back({x, y});
    }
    return corners;
}

/// Neighbours in a row become one part, so that a wide prop is drawn in fewer pieces.
void add_part(std::vector<Viewport>& parts, const Viewport& view, const Rect& area) {
    if (!parts.empty() && parts.back().area.y == area.y && parts.back().area.right() == area.x) {
        parts.back().area.width += area.width;
    } else {
        parts.push_back({view.canvas, view.camera, view.seconds, area});
    }
}

}  // namespace

SceneryView::SceneryView(const Scenery& scenery, const NameSet& flags, Pictures& pictures)
    : painter_(scenery, flags, pictures), ambient_(scenery.ambient) {
    const auto note = [&](const Presence& presence) {
        if (!presence.is_constant()) conditions_.emplace_back(&presence, is_present(presence, flags));
    };
    for (const Prop& prop : scenery.props) note(prop.presence);
    for (const Light& light : scenery.lights) {
        note(light.presence);
        if (is_present(light.presence, flags)) lights_.push_back({light.position, light.radius, light.color});
    }
}

bool SceneryView::is_true_to(const NameSet& flags) const {
    return std::ranges::all_of(
        conditions_, [&](const auto& condition) { return is_present(*condition.first, flags) == condition.second; });
}

void SceneryView::draw(const Viewport& view, std::vector<Figure> figures, std::span<const Light> moving_lights) {
    if (view.area.empty()) return;
    std::erase_if(figures, [&](const Figure& figure) { return !figure.reach.overlaps(view.area); });
    std::ranges::stable_sort(figures, {}, &Figure::foot);

    std::vector<Point> stirred;
    std::vector<Viewport> stirred_parts;
    for (const Point corner : chunk_corners_in(view.area.moved(view.camera))) {
        const Rect area = chunk_bounds.moved(corner - view.camera);
        const bool is_stirred =
            any_reaches(moving_lights, corner) ||
            std::ranges::any_of(figures, [&](const Figure& figure) { return figure.reach.overlaps(area); });
        const auto bake = [&](Canvas& chunk) {
            const Viewport whole{chunk, corner, view.seconds};
            return is_stirred ? painter_.draw_ground(whole) : bake_finished(whole);
        };
        view.canvas.copy((is_stirred ? ground_ : finished_).at(corner, view.seconds, bake), area.corner());
        if (!is_stirred) continue;
        stirred.push_back(corner);
        add_part(stirred_parts, view, area.clipped(view.area));
    }
    painter_.draw_standing(stirred_parts, figures);
    for (const Point corner : stirred) illuminate(view, corner, moving_lights);
    for (ChunkCache* cache : {&finished_, &ground_, &light_}) cache->drop_unused();
}

float SceneryView::bake_light(Canvas& chunk, Point corner) const {
    chunk.clear(halved(ambient_));
    add_lights(chunk, corner, lights_);
    return SceneryPainter::for_ever;
}

float SceneryView::bake_finished(const Viewport& chunk) const {
    const float ground_lasts = painter_.draw_ground(chunk);
    const float props_last = painter_.draw_standing({&chunk, 1});
    Canvas light(chunk_bounds.size());
    bake_light(light, chunk.camera);
    chunk.canvas.multiply(light, {});
    return std::min(ground_lasts, props_last);
}

void SceneryView::illuminate(const Viewport& view, Point corner, std::span<const Light> moving_lights) {
    const Canvas& still = light_.at(corner, 0, [&](Canvas& chunk) { return bake_light(chunk, corner); });
    if (!any_reaches(moving_lights, corner)) return view.canvas.multiply(still, corner - view.camera);
    Canvas relit = still;
    add_lights(relit, corner, moving_lights);
    view.canvas.multiply(relit, corner - view.camera);
}

}  // namespace glimmerdeep
