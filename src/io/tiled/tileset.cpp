#include "tileset.hpp"

#include "glimmerdeep/io/spelling.hpp"

namespace glimmerdeep::loading {
namespace {

constexpr Whole extent{1, picture_limit};
constexpr Whole gap{0, picture_limit};
constexpr Whole shift{-picture_limit, picture_limit};
constexpr int most_solids = 64;

Vec2 read_alignment(Fields& fields) {
    int index = 0;
    fields.add("objectalignment", index,
               Words{"unspecified topleft top topright left center right bottomleft bottom bottomright"});
    if (index == 0) return {0, 1};
    return to_vec({(index - 1) % 3, (index - 1) / 3}) / 2;
}

}  // namespace

void describe(Fields& fields, TileProperties& tile) {
    fields.add("foot", tile.foot, shift, "Pixels from the picture's bottom up to the line that it sorts by.");
    fields.add("flat", tile.flat, Boolean{}, "It lies on the ground, under everyone.");
    fields.add("light_radius", tile.light_radius, Real{0, 2048}, "Above 0, it gives light this many pixels far.");
    fields.add("light_color", tile.light_color, HexColor{}, "The color of that light.");
    fields.add("light_x", tile.light_x, Real{shift.least, shift.most}, "Where in the picture; its middle if left out.");
    fields.add("light_y", tile.light_y, Real{shift.least, shift.most}, "The same, from its top.");
    fields.add("smoke_x", tile.smoke_x, shift, "Where in the picture smoke rises.");
    fields.add("smoke_y", tile.smoke_y, shift, "The same, from its top.");
}

void describe(Fields& fields, TileFrame& frame) {
    fields.require("tileid", frame.tile, tiled_id);
    fields.require("duration", frame.milliseconds, amount);
}

std::optional<TileKind> whole_picture(const Json& owner, Reader& reader) {
    Fields fields(owner, reader);
    std::string written;
    std::optional<Color> color_key;
    fields.require("image", written, Text{});
    fields.add("transparentcolor", color_key, HexColor{});
    if (!fields.finish(Fields::Others::ignore)) return std::nullopt;
    const std::optional<fs::path> file = reader.files.resolve(*owner.find("image"));
    if (!file) return std::nullopt;
    // Like Tiled, this believes the picture and not the size that was noted when the file was saved.
    const std::optional<Point> size = png_size(*file);
    if (const std::string fault = picture_fault(size); !fault.empty()) {
        reader.problems.error(owner.place_of("image"), in_quotes(written) + " " + fault);
        return std::nullopt;
    }
    return TileKind{.image = file->string(), .tile = {.source = {0, 0, size->x, size->y}, .color_key = color_key}};
}

Tileset::Tileset(const Json& json, Reader& reader) : reader_(reader) {
    Fields fields(json, reader);
    alignment_ = read_alignment(fields);
    if (const Json* offset = json.find("tileoffset")) {
        Fields offset_fields(*offset, reader);
        offset_fields.add("x", offset_.x, shift);
        offset_fields.add("y", offset_.y, shift);
    }
    if (json.find("image")) cut_sheet(json);
    for (const Json* notes : objects_in(json, "tiles", reader)) {
        if (int id = 0; Fields(*notes, reader).add("id", id, tiled_id)) notes_[id] = notes;
    }
    broken_ = !fields.finish(Fields::Others::ignore);
}

void Tileset::cut_sheet(const Json& json) {
    Fields fields(json, reader_);
    fields.require("tilewidth", tile_size_.x, extent);
    fields.require("tileheight", tile_size_.y, extent);
    fields.add("margin", margin_, gap);
    fields.add("spacing", spacing_, gap);
    sheet_ = whole_picture(json, reader_);
    if (!fields.finish(Fields::Others::ignore) || !sheet_) return;
    const auto fit = [&](int length, int tile) {
        return std::max(0, (length - margin_ + spacing_) / (tile + spacing_));
    };
    columns_ = fit(sheet_->tile.source.width, tile_size_.x);
    sheet_tiles_ = columns_ * fit(sheet_->tile.source.height, tile_size_.y);
}

const TileKind* Tileset::tile(int id) {
    const auto [entry, is_new] = tiles_.try_emplace(id);
    if (is_new) entry->second = read_tile(id);
    return entry->second ? &*entry->second : nullptr;
}

std::optional<TileKind> Tileset::read_tile(int id) {
    const auto notes = notes_.find(id);
    std::optional<TileKind> kind = sheet_ ? sheet_ : whole_picture(*notes->second, reader_);
    if (!kind) return kind;
    Rect& source = kind->tile.source;
    if (sheet_) {
        source = {margin_ + id % columns_ * (tile_size_.x + spacing_),
                  margin_ + id / columns_ * (tile_size_.y + spacing_), tile_size_.x, tile_size_.y};
    } else {
        Fields part(*notes->second, reader_);
        part.add("x", source.x, Whole{0, source.width - 1});
        part.add("y", source.y, Whole{0, source.height - 1});
        source = {source.x, source.y, source.width - source.x, source.height - source.y};
        part.add("width", source.width, Whole{1, source.width});
        part.add("height", source.height, Whole{1, source.height});
    }
    kind->tile.offset = offset_;
    if (notes != notes_.end()) add_notes(*notes->second, *kind);
    return kind;
}

void Tileset::add_notes(const Json& notes, TileKind& kind) {
    kind.type = class_of(notes);
    Fields(notes, reader_).add("animation", kind.tile.animation, List{Record{}, 0, 1000});
    if (std::erase_if(kind.tile.animation, [&](const TileFrame& frame) { return !has(frame.tile); }) > 0) {
        reader_.problems.error(notes.place_of("animation"), "a frame is a tile that the tileset does not have");
    }

    const Json properties = properties_of(notes, reader_);
    Fields fields(properties, reader_);
    TileProperties given;
    describe(fields, given);
    fields.finish(Fields::Others::warn_of_slips);
    const Vec2 middle = to_vec(kind.tile.source.size()) / 2;
    kind.tile.foot = given.foot;
    kind.tile.flat = given.flat;
    if (given.smoke_x || given.smoke_y) kind.tile.smoke = {given.smoke_x.value_or(0), given.smoke_y.value_or(0)};
    if (given.light_radius > 0) {
        const Vec2 position{given.light_x.value_or(middle.x), given.light_y.value_or(middle.y)};
        kind.light = {position, given.light_radius, given.light_color};
    }

    const Json* group = notes.find("objectgroup");
    const Json* shapes = group ? group->find("objects") : nullptr;
    if (!shapes || !has_length(*shapes, 0, most_solids, reader_)) return;
    for (const Json* json : objects_in(*group, "objects", reader_)) {
        TiledObject shape;
        if (!shape.read(*json, reader_) || shape.form == TiledObject::Form::polyline) continue;
        kind.solids.push_back({shape.outline(), shape.solid_kind()});
    }
}

Tileset* TiledLibrary::tileset(const Json& entry) {
    const Json* source = entry.find("source");
    const Json* json = source ? file(*source, "tileset") : &entry;
    if (!json) return nullptr;
    Tileset& found = tilesets_.try_emplace({json->place.source, json->place.offset}, *json, reader_).first->second;
    return found.is_broken() ? nullptr : &found;
}

const Json* TiledLibrary::file(const Json& path_text, std::string_view type) {
    const auto [asked, is_new_path] = paths_.try_emplace({path_text.place.source, path_text.text});
    if (is_new_path) {
        const std::optional<fs::path> path = reader_.files.resolve(path_text);
        if (!path) return nullptr;
        const auto [known, is_new_file] = files_.try_emplace(*path);
        if (is_new_file) known->second = reader_.files.read(*path, map_file_limit);
        asked->second = known->second;
    }
    const Json* json = asked->second;
    if (!json || json->text_of("type") == type || !json->find("type")) return json;
    reader_.problems.error(path_text.place, path_text.shown() + " is not a Tiled " + std::string(type));
    return nullptr;
}

}  // namespace glimmerdeep::loading
