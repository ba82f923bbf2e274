#include "glimmerdeep/scenes/scenery_painter.hpp"

#include "glimmerdeep/ui/painter.hpp"
#include "tile_drawing.hpp"

namespace glimmerdeep {
namespace {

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
    if (cycle <= 0) return {tile, SceneryPainter::for_ever};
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
    for (const TileFrame& frame : tile.animation) reach = reach.joined(area_of(scenery.tiles[frame.tile], prop));
    return reach;
}

Point chimney_of(const Tile& tile, const Prop& prop) {
    const int x = prop.tile.flip_x != 0 ? tile.source.width - tile.smoke->x : tile.smoke->x;
    return rounded(prop.bottom_left) + Point{x, tile.smoke->y - tile.source.height};
}

}  // namespace

SceneryPainter::SceneryPainter(const Scenery& scenery, const NameSet& flags, Pictures& pictures) : scenery_(scenery) {
    for (const std::string& file : scenery.images) pictures_.push_back(&pictures.in_file(file));
    std::vector<bool> is_laid(scenery.tiles.size());
    for (const TileLayer& layer : scenery.layers) {
        for (const TileRef cell : layer.tiles) {
            if (cell.tile < 0 || is_laid[cell.tile]) continue;
            is_laid[cell.tile] = true;
            overhang_ = std::max(overhang_, cells_reached(scenery.tiles[cell.tile], scenery.grid));
        }
    }
    for (const Prop& prop : scenery.props) {
        if (!is_present(prop.presence, flags)) continue;
        const Tile& tile = scenery.tiles[prop.tile.tile];
        (tile.flat ? flat_props_ : standing_props_)
            .push_back({&prop, reach_of(scenery, prop), prop.bottom_left.y - tile.foot});
        if (tile.smoke) chimneys_.push_back(chimney_of(tile, prop));
    }
    std::ranges::stable_sort(standing_props_, {}, &Placed::foot);
}

float SceneryPainter::draw_ground(const Viewport& view) const {
    view.canvas.fill(view.area, ink::night);
    float lifetime = for_ever;
    for (const TileLayer& layer : scenery_.layers) {
        if (!layer.above) lifetime = std::min(lifetime, draw_layer(view, layer));
    }
    const Area seen = view.on_map();
    for (const Placed& flat : flat_props_) {
        if (flat.reach.overlaps(seen)) lifetime = std::min(lifetime, draw_prop(view, *flat.prop));
    }
    return lifetime;
}

float SceneryPainter::draw_standing(std::span<const Viewport> views, std::span<const Figure> figures) const {
    auto figure = figures.begin();
    const auto draw_figures_behind = [&](float foot) {
        for (; figure != figures.end() && figure->foot < foot; ++figure) figure->draw();
    };
    Area seen;
    for (const Viewport& view : views) seen = seen.joined(view.on_map());

    float lifetime = for_ever;
    for (const Placed& standing : standing_props_) {
        if (!standing.reach.overlaps(seen)) continue;
        draw_figures_behind(standing.foot);
        for (const Viewport& view : views) {
            if (standing.reach.overlaps(view.on_map())) lifetime = std::min(lifetime, draw_prop(view, *standing.prop));
        }
    }
    draw_figures_behind(Figure::overhead);
    for (const TileLayer& layer : scenery_.layers) {
        if (!layer.above) continue;
        for (const Viewport& view : views) lifetime = std::min(lifetime, draw_layer(view, layer));
    }
    for (; figure != figures.end(); ++figure) figure->draw();
    return lifetime;
}

bool SceneryPainter::hides(Vec2 feet) const {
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

void SceneryPainter::draw_as_tiled(const Viewport& view) const {
    std::size_t drawn = 0;
    const auto draw_props_to = [&](std::size_t end) {
        for (; drawn < end; ++drawn) draw_prop(view, scenery_.props[drawn]);
    };
    for (const TileLayer& layer : scenery_.layers) {
        draw_props_to(layer.props_before);
        draw_layer(view, layer);
    }
    draw_props_to(scenery_.props.size());
}

float SceneryPainter::draw_layer(const Viewport& view, const TileLayer& layer) const {
    const Rect seen = view.area.moved(view.camera - layer.offset);
    const auto [grid, order] = std::pair(scenery_.grid, scenery_.render_order);
    const Point least{floor_divide(seen.x, grid.x), floor_divide(seen.y, grid.y)};
    const Point most{floor_divide(seen.right() - 1, grid.x), floor_divide(seen.bottom() - 1, grid.y)};
    const Rect cells = Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1}.grown(overhang_).clipped(
        {0, 0, scenery_.size.x, scenery_.size.y});
    const Point first{order.x > 0 ? cells.x : cells.right() - 1, order.y > 0 ? cells.y : cells.bottom() - 1};
    float lifetime = for_ever;
    for (int row = 0; row < cells.height; ++row) {
        for (int column = 0; column < cells.width; ++column) {
            const Point cell = first + Point{column * order.x, row * order.y};
            if (layer.tiles[cell.y * scenery_.size.x + cell.x].tile < 0) continue;
            lifetime = std::min(lifetime, draw_prop(view, prop_in_cell(scenery_, layer, cell)));
        }
    }
    return lifetime;
}

float SceneryPainter::draw_prop(const Viewport& view, const Prop& prop) const {
    const auto [tile, lifetime] = frame_of(scenery_, scenery_.tiles[prop.tile.tile], view.seconds);
    draw_tile(view, *pictures_[tile.image], tile, prop);
    return lifetime;
}

}  // namespace glimmerdeep
