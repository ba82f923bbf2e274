#include "glimmerdeep/scenes/scenery_view.hpp"

#include "glimmerdeep/content/collision_grid.hpp"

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

Paint paint_of(TileRef reference, float opacity) {
    return {.opacity = opacity,
            .flip_x = reference.flip_x != 0,
            .flip_y = reference.flip_y != 0,
            .flip_diagonal = reference.flip_diagonal != 0};
}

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
    const Rect cells = Rect{floor_divide(view.x, tile_size), floor_divide(view.y, tile_size),
                            canvas.size().x / tile_size + 2, canvas.size().y / tile_size + 2}
                           .grown(margin)
                           .clipped({0, 0, scenery_.size.x, scenery_.size.y});
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const TileRef reference = layer.tiles[y * scenery_.size.x + x];
            if (reference.tile < 0) continue;
            const Tile& tile = tile_now(reference, seconds);
            const int height = reference.flip_diagonal != 0 ? tile.source.width : tile.source.height;
            const Point at = Point{x * tile_size, (y + 1) * tile_size - height} + tile.offset - view;
            canvas.draw(*images_[tile.image], tile.source, at, paint_of(reference, layer.opacity));
        }
    }
}

void SceneryView::draw_prop(Canvas& canvas, const Prop& prop, Point camera, float seconds) const {
    const Tile& tile = tile_now(prop.tile, seconds);
    const Point at = rounded(prop.bottom_left) - Point{0, tile.source.height} + tile.offset - camera;
    canvas.draw(*images_[tile.image], tile.source, at, paint_of(prop.tile, prop.opacity));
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
