#include "layers.hpp"

#include "cells.hpp"

namespace glimmerdeep::loading {
namespace {

Color multiplied(Color a, Color b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

void add_chunk(const Json& json, Layer& layer, Reader& reader) {
    constexpr Whole position{-30'000, 30'000};
    Fields fields(json, reader);
    Rect area;
    fields.add("x", area.x, position);
    fields.add("y", area.y, position);
    fields.require("width", area.width, Whole{1, map_tile_limit});
    fields.require("height", area.height, Whole{1, map_tile_limit});
    if (fields.finish(Fields::Others::ignore)) layer.chunks.push_back({&json, area});
}

std::optional<Layer> read_layer(const Json& json, const Layer& group, Reader& reader) {
    Layer layer;
    layer.json = &json;
    Fields fields(json, reader);
    fields.require("type", layer.type, Words{"tilelayer objectgroup imagelayer group"});
    fields.add("offsetx", layer.offset.x, coordinate);
    fields.add("offsety", layer.offset.y, coordinate);
    fields.add("opacity", layer.opacity, share);
    fields.add("tintcolor", layer.tint, HexColor{});
    fields.add("visible", layer.visible, Boolean{});
    if (!fields.finish(Fields::Others::ignore)) return std::nullopt;

    layer.offset += group.offset;
    layer.opacity *= group.opacity * layer.tint.alpha / 255;
    layer.tint.alpha = 255;
    layer.tint = multiplied(layer.tint, group.tint);
    layer.visible &= group.visible;
    layer.above = group.above;
    const Properties properties(json, reader);
    Fields designed(properties.json(), reader);
    describe(designed, layer);
    designed.finish(Fields::Others::warn_of_slips);

    if (layer.type == Layer::Type::tiles && !json.find("chunks")) add_chunk(json, layer, reader);
    for (const Json* chunk : objects_in(json, "chunks", reader)) add_chunk(*chunk, layer, reader);
    return layer;
}

void flatten(const Layer& group, std::vector<Layer>& layers, Reader& reader) {
    for (const Json* json : objects_in(*group.json, "layers", reader)) {
        std::optional<Layer> layer = read_layer(*json, group, reader);
        if (!layer) continue;
        if (layer->type == Layer::Type::group) {
            flatten(*layer, layers, reader);
        } else {
            layers.push_back(std::move(*layer));
        }
    }
}

}  // namespace

void describe(Fields& fields, LayerProperties& layer) {
    fields.add("above", layer.above, Boolean{}, "A tile layer, or each in a group, is drawn over people.");
}

std::vector<Layer> flatten_layers(const Json& map, Reader& reader) {
    std::vector<Layer> layers;
    flatten({.json = &map}, layers, reader);
    return layers;
}

bool unpack_chunks(std::vector<Layer>& layers, Reader& reader) {
    std::int64_t cells = 0;
    for (const Layer& layer : layers) {
        for (const Layer::Chunk& chunk : layer.chunks) cells += chunk.area.width * chunk.area.height;
        if (!reader.map_budget.has_room_for(cells, layer.json->place())) return false;
    }
    for (Layer& layer : layers) {
        for (Layer::Chunk& chunk : layer.chunks) {
            chunk.cells = read_cells(*chunk.json, *layer.json, chunk.area.width * chunk.area.height, reader);
        }
    }
    return true;
}

Rect painted_area(const std::vector<Layer>& layers) {
    Point least{INT32_MAX, INT32_MAX};
    Point most = -least;
    for (const Layer& layer : layers) {
        for (const Layer::Chunk& chunk : layer.chunks) {
            for (int index = 0; index < std::ssize(chunk.cells); ++index) {
                if (chunk.cells[index] == 0) continue;
                const Point cell = chunk.cell(index);
                least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
                most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
            }
        }
    }
    return least.x > most.x ? Rect{0, 0, 1, 1} : Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

Rect with_layer_offsets(const Rect& pixels, const std::vector<Layer>& layers) {
    std::vector<Vec2> offsets{{}};
    for (const Layer& layer : layers) offsets.push_back(layer.offset);
    const Area reach = bounds_of(offsets);
    const Point before = rounded(Vec2{std::ceil(-reach.x), std::ceil(-reach.y)});
    const Point both = before + rounded(Vec2{std::ceil(reach.right()), std::ceil(reach.bottom())});
    return {pixels.x - before.x, pixels.y - before.y, pixels.width + both.x, pixels.height + both.y};
}

}  // namespace glimmerdeep::loading
