// Tilesets, cut from one picture or collected from many. A tile is read when a map first uses it.
#pragma once

#include "object.hpp"

namespace glimmerdeep::loading {

/// The properties that a designer gives to a tile.
struct TileProperties {
    int foot = 0;
    bool flat = false;
    float light_radius = 0;
    Color light_color;
    std::optional<float> light_x;
    std::optional<float> light_y;
    std::optional<int> smoke_x;
    std::optional<int> smoke_y;
};
void describe(Fields& fields, TileProperties& tile);

struct TileKind {
    struct Solid {
        std::vector<Vec2> corners;
        Cell kind = Cell::wall;
    };

    std::shared_ptr<const std::string> image;  ///< Its path, which all the tiles of a sheet share.
    Tile tile;                                 ///< Its frames are numbered within the tileset.
    std::string type;
    std::vector<Solid> solids;
    std::optional<Light> light;
};

/// A tile that is all of the `image` that `owner` names. Empty once its fault is reported.
std::optional<TileKind> whole_picture(const Json& owner, Reader& reader);

class Tileset {
public:
    /// `json` need not outlive it.
    Tileset(const Json& json, Reader& reader);

    bool is_broken() const { return broken_; }
    bool has(int id) const { return id < sheet_tiles_ || (!sheet_ && notes_.contains(id)); }
    /// Null once its fault is reported.
    const TileKind* tile(int id);
    /// Where an object's position lies in its picture: (0, 1) is the bottom left.
    Vec2 alignment() const { return alignment_; }

private:
    /// What the tileset says of one tile. It waits as text, which is a fifth of the size of its tree.
    struct Notes {
        Place place;
        std::string text;
    };

    void cut_sheet(const Json& json);
    std::optional<TileKind> read_tile(int id);
    void keep_notes(const Json& json);
    void add_notes(const Json& notes, TileKind& kind);

    Reader& reader_;
    bool broken_ = false;
    std::optional<TileKind> sheet_;
    Point tile_size_;
    int margin_ = 0;
    int spacing_ = 0;
    int columns_ = 0;
    int sheet_tiles_ = 0;
    Point offset_;
    Vec2 alignment_{0, 1};
    std::unordered_map<int, Notes> notes_;
    std::unordered_map<int, std::optional<TileKind>> tiles_;
};

/// The tilesets and templates of one load. Each is read once, however many maps share it.
class TiledLibrary {
public:
    explicit TiledLibrary(Reader& reader) : reader_(reader) {}

    /// `entry` holds a tileset, or names its file. Null once its fault is reported.
    Tileset* tileset(const Json& entry);
    /// The template that a path names. Null once its fault is reported.
    const Json* template_file(const Json& path_text);

private:
    std::unique_ptr<JsonDocument> read(const fs::path& path, const Json& path_text, std::string_view type);

    Reader& reader_;
    std::deque<Tileset> tilesets_;
    std::map<fs::path, Tileset*> tileset_files_;
    std::map<std::pair<const Source*, std::uint32_t>, Tileset*> entries_;  // By where they are written.
    std::map<fs::path, const Json*> template_files_;
    std::map<std::pair<const Source*, std::string>, const Json*> template_paths_;
};

}  // namespace glimmerdeep::loading
