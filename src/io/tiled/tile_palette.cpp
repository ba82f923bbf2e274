#include "tile_palette.hpp"

#include <fmt/core.h>

namespace glimmerdeep::loading {

TilePalette::Range TilePalette::read_range(const Json& entry) {
    int first = 1;
    Fields fields(entry, reader_);
    fields.require("firstgid", first, Whole{1, tiled_id.most});
    return {static_cast<std::uint32_t>(first),
            fields.finish(Fields::Others::ignore) ? library_.tileset(entry) : nullptr};
}

TileRef TilePalette::find(std::uint32_t number, std::span<const Range> ranges, Place place) {
    constexpr std::uint32_t without_flips = 0x0FFF'FFFF;
    const std::uint32_t plain = number & without_flips;
    if (plain == 0) return {};
    const auto after = std::ranges::upper_bound(ranges, plain, {}, &Range::first);
    if (after != ranges.begin()) {
        const auto& [first, tileset] = *std::prev(after);
        if (!tileset) return {};
        if (const auto id = static_cast<int>(plain - first); tileset->has(id)) {
            return {index_with_frames(*tileset, id), number >> 31 & 1, number >> 30 & 1, number >> 29 & 1};
        }
    }
    reader_.problems.error(place, fmt::format("tile {} is in none of the map's tilesets", plain));
    return {};
}

TileRef TilePalette::add(TileKind kind) { return {index_of(loose_.emplace_back(std::move(kind)), {0, 1})}; }

int TilePalette::index_of(const TileKind& kind, Vec2 alignment) {
    const auto [known, is_new] = indices_.try_emplace(&kind, static_cast<int>(entries_.size()));
    if (!is_new) return known->second;
    const auto [image, is_new_image] = images_.try_emplace(*kind.image, static_cast<int>(images_.size()));
    if (is_new_image) scenery_.images.push_back(*kind.image);
    entries_.push_back({&kind, alignment});
    Tile& tile = scenery_.tiles.emplace_back(kind.tile);
    tile.image = image->second;
    tile.animation.clear();
    return known->second;
}

int TilePalette::index_with_frames(Tileset& tileset, int id) {
    const TileKind* kind = tileset.tile(id);
    if (!kind) return -1;
    const int index = index_of(*kind, tileset.alignment());
    if (!scenery_.tiles[index].animation.empty()) return index;
    for (const TileFrame& frame : kind->tile.animation) {
        const TileKind* shown = tileset.tile(frame.tile);
        const int shown_index = shown ? index_of(*shown, tileset.alignment()) : index;
        scenery_.tiles[index].animation.push_back({shown_index, frame.milliseconds});
    }
    return index;
}

}  // namespace glimmerdeep::loading
