#include "glimmerdeep/scenes/scenery_view.hpp"

#include <limits>

#include "glimmerdeep/ui/painter.hpp"
#include "tile_drawing.hpp"

namespace glimmerdeep {
namespace {

constexpr float for_ever = std::numeric_limits<float>::infinity();

/// A light map keeps half strength, which leaves room for light brighter than white.
constexpr Color halved(Color color) {
    const auto half = [](int channel) { return static_cast<std::uint8_t>((channel + 1) / 2); };
    return {half(color.red), half(color.green), half(color.blue)};
}

bool reaches(const Light& light, Point chunk_corner) {
    const Area chunk = Area{0, 0, ChunkCache::side, ChunkCache::side}.moved(to_vec(chunk_corner));
    return distance(chunk.nearest_to(light.position), light.position) < light.radius;
}

void add_lights(Canvas& chunk, Point corner, const std::vector<Light>& lights) {
    for (const Light& light : lights) {
        if (reaches(light, corner)) chunk.glow(light.position - to_vec(corner), light.radius, halved(light.color));
    }
}

int cells_reached(const Tile& tile, Point grid) {
    const int cell = std::min(grid.x, grid.y);
    const int beyond = std::max(tile.source.width, tile.source.height) - cell +
                       std::max(std::abs(tile.offset.x), std::abs(tile.offset.y));
    return (beyond + cell - 1) / cell;
}

/// The tile that an animation shows now, and for how many seconds more.
std::pair<const Tile&, float> frame_of(const Scenery& scenery, const Tile& tile, float seconds) {
    std::int64_t cycle = 0;
    for (const TileFrame& frame : tile.animation) cycle += frame.milliseconds;
    if (cycle <= 0) return {tile, for_ever};
    auto time = static_cast<std::int64_t>(seconds * 1000) % cycle;
    const auto frame =
        std::ranges::find_if(tile.animation, [&](const TileFrame& next) { return (time -= next.milliseconds) < 0; });
    // A little short, to allow for rounding: neighbouring chunks must change on the same frame.
    return {scenery.tiles[frame->tile], static_cast<float>(-time - 2) / 1000};
}

/// All that any frame of a prop can cover.
Area reach_of(const Scenery& scenery, const Prop& prop) {
    const Tile& tile = scenery.tiles[prop.tile.tile];
    Area reach = area_of(tile, prop);
    for (const TileFrame& frame : tile.animation) {
        const Area other = area_of(scenery.tiles[frame.tile], prop);
        reach = bounds_of(
            std::array{reach.corner(), reach.corner() + reach.size(), other.corner(), other.corner() + other.size()});
    }
    return reach;
}

Area view_of(const Canvas& canvas, Point camera) {
    return Area{0, 0, to_vec(canvas.size()).x, to_vec(canvas.size()).y}.moved(to_vec(camera));
}

}  // namespace

SceneryView::SceneryView(const Scenery& scenery, Pictures& pictures) : scenery_(scenery) {
    for (const std::string& file : scenery.images) pictures_.push_back(&pictures.in_file(file));
    for (const TileLayer& layer : scenery.layers) {
        for (const TileRef cell : layer.tiles) {
            if (cell.tile >= 0) overhang_ = std::max(overhang_, cells_reached(scenery.tiles[cell.tile], scenery.grid));
        }
    }
    for (const Prop& prop : scenery.props) {
        const Tile& tile = scenery.tiles[prop.tile.tile];
        (tile.flat ? flat_props_ : standing_props_)
            .push_back({&prop, reach_of(scenery, prop), prop.bottom_left.y - tile.foot});
    }
    std::ranges::stable_sort(standing_props_, {}, &Placed::foot);
}

void SceneryView::draw_ground(Canvas& canvas, Point camera, float seconds) {
    ground_.visit(
        canvas.bounds().moved(camera), seconds,
        [&](Canvas& chunk, Point corner) { return bake_ground(chunk, corner, seconds); },
        [&](const Canvas& chunk, Point corner) { canvas.copy(chunk, corner - camera); });
}

float SceneryView::bake_ground(Canvas& canvas, Point camera, float seconds) const {
    canvas.clear(ink::night);
    float lifetime = for_ever;
    for (const TileLayer& layer : scenery_.layers) {
        if (!layer.above) lifetime = std::min(lifetime, draw_layer(canvas, layer, camera, seconds));
    }
    const Area view = view_of(canvas, camera);
    for (const Placed& flat : flat_props_) {
        if (flat.reach.overlaps(view)) lifetime = std::min(lifetime, draw_prop(canvas, *flat.prop, camera, seconds));
    }
    return lifetime;
}

void SceneryView::draw_standing(Canvas& canvas, Point camera, float seconds, std::vector<Figure> figures) const {
    std::ranges::stable_sort(figures, {}, &Figure::foot);
    auto figure = figures.begin();
    const Area view = view_of(canvas, camera);
    for (const Placed& standing : standing_props_) {
        if (!standing.reach.overlaps(view)) continue;
        for (; figure != figures.end() && figure->foot < standing.foot; ++figure) figure->draw();
        draw_prop(canvas, *standing.prop, camera, seconds);
    }
    for (; figure != figures.end(); ++figure) figure->draw();
    for (const TileLayer& layer : scenery_.layers) {
        if (layer.above) draw_layer(canvas, layer, camera, seconds);
    }
}

bool SceneryView::hides(Vec2 feet) const {
    constexpr Vec2 head{0, -28};
    return std::ranges::any_of(standing_props_, [&](const Placed& standing) {
        if (standing.foot <= feet.y || !standing.reach.contains(feet + head)) return false;
        const Prop* const prop = standing.prop;
        const Tile& tile = scenery_.tiles[prop->tile.tile];
        Point at = rounded(feet + head - prop->bottom_left) + Point{0, tile.source.height} - tile.offset;
        if (prop->tile.flip_x != 0) at.x = tile.source.width - 1 - at.x;
        at += tile.source.corner();
        if (!tile.source.contains(at)) return false;
        const Image& image = pictures_[tile.image]->image();
        return image.bounds().contains(at) && image.at(at) >> 24 == 255;
    });
}

void SceneryView::draw_as_tiled(Canvas& canvas, Point camera) const {
    std::size_t drawn = 0;
    const auto draw_props_to = [&](std::size_t end) {
        for (; drawn < end; ++drawn) draw_prop(canvas, scenery_.props[drawn], camera, 0);
    };
    for (const TileLayer& layer : scenery_.layers) {
        draw_props_to(layer.props_before);
        draw_layer(canvas, layer, camera, 0);
    }
    draw_props_to(scenery_.props.size());
}

void SceneryView::illuminate(Canvas& canvas, Point camera, const std::vector<Light>& moving) {
    const auto bake = [&](Canvas& chunk, Point corner) {
        chunk.clear(halved(scenery_.ambient));
        add_lights(chunk, corner, scenery_.lights);
        return for_ever;
    };
    Canvas relit({0, 0});
    light_.visit(canvas.bounds().moved(camera), 0, bake, [&](const Canvas& chunk, Point corner) {
        const bool is_still = std::ranges::none_of(moving, [&](const Light& light) { return reaches(light, corner); });
        if (!is_still) add_lights(relit = chunk, corner, moving);
        canvas.multiply(is_still ? chunk : relit, corner - camera);
    });
}

float SceneryView::draw_layer(Canvas& canvas, const TileLayer& layer, Point camera, float seconds) const {
    const Point view = camera - layer.offset;
    const auto [grid, order] = std::pair(scenery_.grid, scenery_.render_order);
    const Rect cells = Rect{floor_divide(view.x, grid.x), floor_divide(view.y, grid.y), canvas.size().x / grid.x + 2,
                            canvas.size().y / grid.y + 2}
                           .grown(overhang_)
                           .clipped({0, 0, scenery_.size.x, scenery_.size.y});
    const Point first{order.x > 0 ? cells.x : cells.right() - 1, order.y > 0 ? cells.y : cells.bottom() - 1};
    float lifetime = for_ever;
    for (int row = 0; row < cells.height; ++row) {
        for (int column = 0; column < cells.width; ++column) {
            const Point cell = first + Point{column * order.x, row * order.y};
            if (layer.tiles[cell.y * scenery_.size.x + cell.x].tile < 0) continue;
            lifetime = std::min(lifetime, draw_prop(canvas, prop_in_cell(scenery_, layer, cell), camera, seconds));
        }
    }
    return lifetime;
}

float SceneryView::draw_prop(Canvas& canvas, const Prop& prop, Point camera, float seconds) const {
    const auto [tile, lifetime] = frame_of(scenery_, scenery_.tiles[prop.tile.tile], seconds);
    return draw_tile(canvas, *pictures_[tile.image], tile, prop, camera) ? lifetime : for_ever;
}

}  // namespace glimmerdeep
