#include "glimmerdeep/scenes/scenery_view.hpp"

#include "glimmerdeep/content/collision_grid.hpp"
#include "tile_drawing.hpp"

namespace glimmerdeep {
namespace {

constexpr int chunk_size = 128;
constexpr std::size_t most_chunks_kept = 96;

/// A light map keeps half strength, which leaves room for light brighter than white.
constexpr Color halved(Color color) {
    const auto half = [](int channel) { return static_cast<std::uint8_t>((channel + 1) / 2); };
    return {half(color.red), half(color.green), half(color.blue)};
}

int floor_divide(int value, int divisor) { return (value - (value < 0 ? divisor - 1 : 0)) / divisor; }

float foot_of(const Scenery& scenery, const Prop& prop) {
    return prop.bottom_left.y - scenery.tiles[prop.tile.tile].foot;
}

}  // namespace

SceneryView::SceneryView(const Scenery& scenery, Pictures& pictures) : scenery_(scenery) {
    for (const std::string& file : scenery.images) images_.push_back(&pictures.in_file(file));
    for (const Prop& prop : scenery.props) {
        (scenery.tiles[prop.tile.tile].flat ? flat_props_ : standing_props_).push_back(&prop);
    }
    std::ranges::stable_sort(standing_props_, {}, [&](const Prop* prop) { return foot_of(scenery, *prop); });
}

void SceneryView::draw_ground(Canvas& canvas, Point camera, float seconds) const {
    for (const TileLayer& layer : scenery_.layers) {
        if (!layer.above) draw_layer(canvas, layer, camera, seconds);
    }
    for (const Prop* prop : flat_props_) draw_prop(canvas, *prop, camera, seconds);
}

void SceneryView::draw_standing(Canvas& canvas, Point camera, float seconds, std::vector<Figure> figures) const {
    std::ranges::stable_sort(figures, {}, &Figure::foot);
    auto figure = figures.begin();
    for (const Prop* prop : standing_props_) {
        for (; figure != figures.end() && figure->foot < foot_of(scenery_, *prop); ++figure) figure->draw();
        draw_prop(canvas, *prop, camera, seconds);
    }
    for (; figure != figures.end(); ++figure) figure->draw();
    for (const TileLayer& layer : scenery_.layers) {
        if (layer.above) draw_layer(canvas, layer, camera, seconds);
    }
}

bool SceneryView::hides(Vec2 feet) const {
    constexpr Vec2 head{0, -28};
    return std::ranges::any_of(standing_props_, [&](const Prop* prop) {
        const Tile& tile = scenery_.tiles[prop->tile.tile];
        Point at = rounded(feet + head - prop->bottom_left) + Point{0, tile.source.height} - tile.offset;
        if (prop->tile.flip_x != 0) at.x = tile.source.width - 1 - at.x;
        at += tile.source.corner();
        const Image& image = *images_[tile.image];
        return foot_of(scenery_, *prop) > feet.y && tile.source.clipped(image.bounds()).contains(at) &&
               image.row(at.y)[at.x] >> 24 == 255;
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
    if (light_.size() != canvas.size()) light_ = Canvas(canvas.size());
    const Point end = camera + canvas.size();
    for (int y = floor_divide(camera.y, chunk_size); y * chunk_size < end.y; ++y) {
        for (int x = floor_divide(camera.x, chunk_size); x * chunk_size < end.x; ++x) {
            light_.draw(baked_light({x, y}), Point{x, y} * chunk_size - camera);
        }
    }
    for (const Light& light : moving) light_.glow(light.position - to_vec(camera), light.radius, halved(light.color));
    canvas.multiply(light_);
}

const Tile& SceneryView::tile_now(TileRef reference, float seconds) const {
    const Tile& tile = scenery_.tiles[reference.tile];
    int cycle = 0;
    for (const TileFrame& frame : tile.animation) cycle += frame.milliseconds;
    if (cycle <= 0) return tile;
    auto time = static_cast<std::int64_t>(seconds * 1000) % cycle;
    const auto frame =
        std::ranges::find_if(tile.animation, [&](const TileFrame& next) { return (time -= next.milliseconds) < 0; });
    return scenery_.tiles[frame->tile];
}

void SceneryView::draw_layer(Canvas& canvas, const TileLayer& layer, Point camera, float seconds) const {
    // Pictures larger than the grid reach into view from cells outside it.
    constexpr int margin = 6;
    const Point view = camera - layer.offset;
    const auto [grid, order] = std::pair(scenery_.grid, scenery_.render_order);
    const Rect cells = Rect{floor_divide(view.x, grid.x), floor_divide(view.y, grid.y), canvas.size().x / grid.x + 2,
                            canvas.size().y / grid.y + 2}
                           .grown(margin)
                           .clipped({0, 0, scenery_.size.x, scenery_.size.y});
    const Point first{order.x > 0 ? cells.x : cells.right() - 1, order.y > 0 ? cells.y : cells.bottom() - 1};
    for (int row = 0; row < cells.height; ++row) {
        for (int column = 0; column < cells.width; ++column) {
            const Point cell = first + Point{column * order.x, row * order.y};
            if (layer.tiles[cell.y * scenery_.size.x + cell.x].tile < 0) continue;
            draw_prop(canvas, prop_in_cell(scenery_, layer, cell), camera, seconds);
        }
    }
}

void SceneryView::draw_prop(Canvas& canvas, const Prop& prop, Point camera, float seconds) const {
    const Tile& tile = tile_now(prop.tile, seconds);
    draw_tile(canvas, *images_[tile.image], tile, prop, camera);
}

const Image& SceneryView::baked_light(Point chunk) {
    if (const auto kept = light_chunks_.find({chunk.x, chunk.y}); kept != light_chunks_.end()) return kept->second;
    if (light_chunks_.size() >= most_chunks_kept) {
        std::erase_if(light_chunks_, [&](const auto& kept) {
            return std::abs(kept.first.first - chunk.x) > 5 || std::abs(kept.first.second - chunk.y) > 3;
        });
    }
    Canvas baked({chunk_size, chunk_size});
    baked.clear(halved(scenery_.ambient));
    for (const Light& light : scenery_.lights) {
        baked.glow(light.position - to_vec(chunk * chunk_size), light.radius, halved(light.color));
    }
    return light_chunks_[{chunk.x, chunk.y}] = baked.snapshot();
}

}  // namespace glimmerdeep
