// Turns the tile numbers of one map into tiles of its scenery, adding only those that the map uses.
#pragma once

#include "tileset.hpp"

namespace glimmerdeep::loading {

class TilePalette {
public:
    /// A tileset, and the number that a map or template gives to its first tile.
    struct Range {
        std::uint32_t first = 1;
        Tileset* tileset = nullptr;  ///< Null once its fault is reported.
    };
    struct Entry {
        const TileKind* kind = nullptr;
        Vec2 alignment;
    };

    TilePalette(Scenery& scenery, TiledLibrary& library, Reader& reader)
        : scenery_(scenery), library_(library), reader_(reader) {}

    Range read_range(const Json& entry);
    /// `number` has Tiled's flip bits. A number that no range has is reported at `place`, and gives no tile.
    TileRef find(std::uint32_t number, std::span<const Range> ranges, Place place);
    /// For a picture that is in no tileset.
    TileRef add(TileKind kind);

    const Entry& operator[](TileRef reference) const { return entries_[reference.tile]; }

private:
    int index_of(const TileKind& kind, Vec2 alignment);
    int index_with_frames(Tileset& tileset, int id);

    Scenery& scenery_;
    TiledLibrary& library_;
    Reader& reader_;
    std::vector<Entry> entries_;
    std::deque<TileKind> loose_;
    std::unordered_map<const TileKind*, int> indices_;
    std::unordered_map<std::string_view, int> images_;
};

}  // namespace glimmerdeep::loading
