#include "tiled_map.hpp"

#include <fmt/core.h>

#include "glimmerdeep/core/limits.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "layers.hpp"
#include "tile_palette.hpp"

namespace glimmerdeep::loading {
namespace {

constexpr int pixel_limit = map_tile_limit * tile_size;
/// The game draws these from their own sheets, so a tile only marks their place in the editor.
constexpr std::string_view standing_classes = "spawn person chest monster";

/// Tiled keeps an infinite map in blocks of 16 by 16, and shows each block whole.
Rect in_whole_blocks(const Rect& cells) {
    const Point first{cells.x & ~15, cells.y & ~15};
    return {first.x, first.y, ((cells.right() + 15) & ~15) - first.x, ((cells.bottom() + 15) & ~15) - first.y};
}

/// Where the copies of a picture begin along one axis.
std::vector<float> places_along(float offset, float length, bool repeats, int from, int to) {
    if (!repeats) return {offset};
    const float first = offset - std::ceil((offset - from) / length) * length;
    std::vector<float> places(
        static_cast<std::size_t>(std::clamp<float>(std::ceil((to - first) / length), 0, pixel_limit)));
    for (std::size_t index = 0; index < places.size(); ++index) places[index] = first + index * length;
    return places;
}

/// Blocking a cell of the collision grid, against keeping a value.
constexpr double wall_cell_cost = 0.005;

/// Copying a byte of text, likewise.
constexpr double letter_cost = 0.125;

double weight_of(const Presence& presence) {
    double values = 0;
    for (const auto* flags : {&presence.if_flags, &presence.unless_flags}) {
        for (const std::string& flag : *flags) values += 1 + letter_cost * std::ssize(flag);
    }
    return values;
}

double weight_of(const TiledObject& object) {
    const std::size_t letters = object.name.size() + object.type.size() + object.properties.bytes();
    return std::ssize(object.points) + object.properties.size() + letter_cost * static_cast<double>(letters);
}

class MapBuilder {
public:
    MapBuilder(const Json& json, MapUse use, TiledLibrary& library, Reader& reader)
        : json_(json), use_(use), library_(library), reader_(reader), palette_(map_.scenery, library, reader) {}

    std::optional<TiledMap> build() {
        if (!read_header()) return std::nullopt;
        map_.properties.add_from(json_, reader_);
        map_.grid_place = json_.place_of("tilewidth");
        map_.layers_place = json_.place_of("layers");
        const int errors = reader_.problems.error_count();
        std::vector<Layer> layers = flatten_layers(json_, reader_);
        map_.is_whole = reader_.problems.error_count() == errors;
        if (!unpack_chunks(layers, reader_) || !measure(layers)) return std::nullopt;
        for (const Json* entry : objects_in(json_, "tilesets", reader_)) ranges_.push_back(palette_.read_range(*entry));
        std::ranges::stable_sort(ranges_, {}, &TilePalette::Range::first);
        const Vec2 origin{1.0F * area_.x * grid().x, 1.0F * area_.y * grid().y};
        for (Layer& layer : layers) {
            if (layer.type == Layer::Type::tiles) add_tiles(layer);
            layer.offset = layer.offset - origin;
            if (layer.type == Layer::Type::objects) add_objects(layer);
            if (layer.type == Layer::Type::image) add_image(layer);
        }
        map_.scenery.props.shrink_to_fit();
        map_.scenery.tiles.shrink_to_fit();
        return std::move(map_);
    }

private:
    Point grid() const { return map_.scenery.grid; }

    bool read_header() {
        if (const Json* turn = json_.find("orientation"); turn && !same_word(turn->text(), "orthogonal")) {
            return reader_.problems.error(turn->place(), "only orthogonal maps are read, not " + turn->shown() +
                                                             "; in Tiled, change Map > Map Properties > Orientation");
        }
        if (!json_.find("layers"))
            return reader_.problems.error(json_.place(), "this is not a Tiled map: it has no layers");
        Fields fields(json_, reader_);
        fields.add("infinite", is_infinite_, Boolean{});
        const Whole tiles = is_infinite_ ? tiled_id : Whole{1, map_tile_limit};
        fields.require("width", area_.width, tiles);
        fields.require("height", area_.height, tiles);
        fields.require("tilewidth", map_.scenery.grid.x, Whole{1, picture_limit});
        fields.require("tileheight", map_.scenery.grid.y, Whole{1, picture_limit});
        if (int order = 0; fields.add("renderorder", order, Words{"right-down left-down right-up left-up"})) {
            map_.scenery.render_order = {order % 2 == 0 ? 1 : -1, order < 2 ? 1 : -1};
        }
        return fields.finish(Fields::Others::ignore);
    }

    bool measure(const std::vector<Layer>& layers) {
        if (is_infinite_) area_ = painted_area(layers);
        if (std::max(area_.width, area_.height) > map_tile_limit ||
            std::max(area_.width * grid().x, area_.height * grid().y) > pixel_limit) {
            return reader_.problems.error(
                map_.layers_place, fmt::format("this map spans {}x{} tiles; the limit is {} tiles and {} pixels a side",
                                               area_.width, area_.height, map_tile_limit, pixel_limit));
        }
        const std::int64_t tile_layers = std::ranges::count(layers, Layer::Type::tiles, &Layer::type);
        // The collision grid takes as much room as one more layer.
        if (!budget_.spend_tiles((tile_layers + 1) * area_.width * area_.height, map_.layers_place)) return false;
        const Rect shown = (is_infinite_ ? in_whole_blocks(area_) : area_).moved(-area_.corner());
        map_.frame = with_layer_offsets(
            {shown.x * grid().x, shown.y * grid().y, shown.width * grid().x, shown.height * grid().y}, layers);
        map_.scenery.size = area_.size();
        const auto cells_in = [](int pixels) { return (pixels + cell_size - 1) / cell_size; };
        map_.collision = CollisionGrid({cells_in(area_.width * grid().x), cells_in(area_.height * grid().y)});
        return true;
    }

    void add_wall(std::span<const Vec2> corners, Cell kind, const Presence& presence) {
        const Area bounds = bounds_of(corners);
        const Vec2 room = to_vec(map_.collision.size());
        const double rows = 1 + std::min(bounds.height / cell_size, room.y);
        const double work = rows * (std::min(bounds.width / cell_size, room.x) + std::ssize(corners));
        if (!budget_.spend(work * wall_cell_cost, map_.layers_place)) return;
        if (presence.is_constant()) return block_shape(map_.collision, corners, bounds, kind);
        if (budget_.spend(1 + weight_of(presence), map_.layers_place))
            map_.barriers.push_back({bounds, kind, presence});
    }

    Presence presence_of(const TiledObject& object) {
        Presence presence;
        if (object.properties.size() == 0) return presence;
        Fields fields(object.properties.json(), reader_);
        describe(fields, presence);
        fields.finish(Fields::Others::warn_of_slips);
        return presence;
    }

    /// Hiding a layer in Tiled takes away its pictures and lights, but not its walls.
    void add_walls_and_light(const Prop& prop, bool visible) {
        const TileKind& kind = *palette_[prop.tile].kind;
        const Placement place = placement_of(prop, kind.tile);
        for (const TileKind::Solid& solid : kind.solids) {
            corners_.resize(solid.corners.size());
            std::ranges::transform(solid.corners, corners_.begin(), place);
            add_wall(corners_, solid.kind, prop.presence);
        }
        if (kind.light && visible && budget_.spend(1 + weight_of(prop.presence), map_.layers_place)) {
            map_.scenery.lights.push_back(
                {place(kind.light->position), kind.light->radius, kind.light->color, prop.presence});
        }
    }

    void add_tiles(const Layer& layer) {
        TileLayer result{.tiles = std::vector<TileRef>(static_cast<std::size_t>(area_.width) * area_.height),
                         .offset = rounded(layer.offset),
                         .opacity = layer.opacity,
                         .tint = layer.tint,
                         .above = layer.above,
                         .props_before = static_cast<int>(map_.scenery.props.size())};
        for (const Layer::Chunk& chunk : layer.chunks) add_chunk(layer, chunk, result);
        if (layer.visible) map_.scenery.layers.push_back(std::move(result));
    }

    TileRef find_tile(std::uint32_t number, Place place) {
        if (const auto known = found_tiles_.find(number); known != found_tiles_.end()) return known->second;
        const TileRef tile = palette_.find(number, ranges_, place);
        if (tile.tile >= 0) found_tiles_.emplace(number, tile);
        return tile;
    }

    void add_chunk(const Layer& layer, const Layer::Chunk& chunk, TileLayer& result) {
        const std::vector<std::uint32_t>& cells = chunk.cells;
        const Place place = chunk.json->place_of("data");
        const int errors = reader_.problems.error_count();
        for (int at = 0; at < std::ssize(cells); ++at) {
            if (cells[at] == 0) continue;
            if (reader_.problems.error_count() > errors) return;
            const Point cell = chunk.cell(at);
            const TileRef tile = area_.contains(cell) ? find_tile(cells[at], place) : TileRef{};
            if (tile.tile < 0) continue;
            const auto [x, y] = cell - area_.corner();
            result.tiles[y * area_.width + x] = tile;
            const TileKind& kind = *palette_[tile].kind;
            if (!kind.solids.empty() || kind.light)
                add_walls_and_light(prop_in_cell(map_.scenery, result, {x, y}), layer.visible);
        }
    }

    void add_image(const Layer& layer) {
        if (!layer.visible || layer.json->text_of("image").empty()) return;
        std::optional<TileKind> picture = whole_picture(*layer.json, reader_);
        if (!picture) return;
        picture->tile.flat = true;
        const Vec2 size = to_vec(picture->tile.source.size());
        const TileRef tile = palette_.add(std::move(*picture));
        const auto repeats = [&](std::string_view key) {
            return layer.json->find(key) && layer.json->find(key)->number() != 0;
        };
        const Rect& frame = map_.frame;
        for (const float y : places_along(layer.offset.y, size.y, repeats("repeaty"), frame.y, frame.bottom())) {
            for (const float x : places_along(layer.offset.x, size.x, repeats("repeatx"), frame.x, frame.right())) {
                if (!budget_.spend(4, layer.json->place())) return;
                map_.scenery.props.push_back({tile, {x, y + size.y}, size, 0, layer.opacity, layer.tint});
            }
        }
    }

    void add_objects(const Layer& layer) {
        std::vector<Prop> props;
        std::vector<std::pair<float, std::size_t>> order;  // Each prop's depth, and its index.
        const std::vector<const Json*> objects = objects_in(*layer.json, "objects", reader_);
        props.reserve(objects.size());
        for (const Json* json : objects) {
            TiledObject object;
            TileRef tile;
            if (!read_object(*json, object, tile)) {
                map_.is_whole = false;
                continue;
            }
            object.position += layer.offset;
            if (const float y = object.position.y; tile.tile >= 0) {
                if (std::optional<Prop> prop = place_tile(object, tile, layer)) {
                    order.emplace_back(y, props.size());
                    props.push_back(std::move(*prop));
                }
            }
            keep(std::move(object));
        }
        if (layer.json->text_of("draworder") != "index") std::ranges::sort(order);
        for (const auto& [y, index] : order) map_.scenery.props.push_back(std::move(props[index]));
    }

    void keep(TiledObject object) {
        if (is_one_of(object.type, "wall low")) add_wall(object.outline(), object.solid_kind(), presence_of(object));
        if (!object.type.empty()) {
            map_.objects.push_back(std::move(object));
        } else if (object.gid == 0 && object.properties.size() > 0) {
            reader_.problems.warn(object.place,
                                  "this object has properties but no class (or type), so it does nothing");
        }
    }

    bool read_object(const Json& json, TiledObject& object, TileRef& tile) {
        if (budget_.is_spent()) return false;
        if (const Json* path = json.find("template")) {
            const Json* file = library_.template_file(*path);
            if (!file || !read_template(*file, object, tile)) return false;
            if (!budget_.spend(weight_of(object), path->place())) return false;
        }
        if (!object.read(json, reader_)) return false;
        if (const Json* gid = json.find("gid")) tile = find_tile(object.gid, gid->place());
        return object.gid == 0 || tile.tile >= 0;
    }

    bool read_template(const Json& file, TiledObject& object, TileRef& tile) {
        const Json* json = file.find("object");
        if (!json) return reader_.problems.error(file.place(), "key \"object\" is missing");
        if (!is_object(*json, reader_) || !object.read(*json, reader_)) return false;
        std::vector<TilePalette::Range> ranges;
        if (const Json* tileset = file.find("tileset")) ranges.push_back(palette_.read_range(*tileset));
        tile = palette_.find(object.gid, ranges, json->place_of("gid"));
        return true;
    }

    /// Gives the object its shape. Returns its picture, if that is to be drawn.
    std::optional<Prop> place_tile(TiledObject& object, TileRef tile, const Layer& layer) {
        const auto [kind, alignment] = palette_[tile];
        if (object.type.empty() && budget_.spend(letter_cost * std::ssize(kind->type), object.place))
            object.type = kind->type;
        if (object.size.x <= 0 || object.size.y <= 0) object.size = to_vec(kind->tile.source.size());
        const Vec2 size = object.size;
        object.position =
            Placement::turned(object.position, object.rotation)({-alignment.x * size.x, -alignment.y * size.y});
        const Placement box = Placement::turned(object.position, object.rotation);
        if (use_ == MapUse::game && is_one_of(object.type, standing_classes)) {
            object.form = TiledObject::Form::point;
            object.position = box({size.x / 2, size.y});
            return std::nullopt;
        }
        const Prop prop{tile, box({0, size.y}), size, object.rotation, layer.opacity, layer.tint, presence_of(object)};
        const bool visible = layer.visible && object.visible;
        add_walls_and_light(prop, visible);
        return visible ? std::optional(prop) : std::nullopt;
    }

    const Json& json_;
    MapUse use_;
    TiledLibrary& library_;
    Reader& reader_;
    Budget& budget_ = reader_.map_budget;
    TiledMap map_;
    TilePalette palette_;
    std::vector<TilePalette::Range> ranges_;
    std::unordered_map<std::uint32_t, TileRef> found_tiles_;
    bool is_infinite_ = false;
    Rect area_;  // In Tiled's tile coordinates.
    std::vector<Vec2> corners_;
};

}  // namespace

std::optional<TiledMap> read_tiled_map(const Json& json, MapUse use, TiledLibrary& library, Reader& reader) {
    return MapBuilder(json, use, library, reader).build();
}

}  // namespace glimmerdeep::loading
