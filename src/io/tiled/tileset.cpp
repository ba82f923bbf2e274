#include "tileset.hpp"

#include "../reading/png_file.hpp"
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
    return TileKind{.image = std::make_shared<std::string>(file->string()),
                    .tile = {.source = {0, 0, size->x, size->y}, .color_key = color_key}};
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
    keep_notes(json);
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

void Tileset::keep_notes(const Json& json) {
    for (const Json* notes : objects_in(json, "tiles", reader_)) {
        int id = 0;
        if (!Fields(*notes, reader_).add("id", id, tiled_id)) continue;
        const Place place = notes->place();
        const std::string_view file = reader_.problems.text_of(*place.source);
        notes_[id] = {
            place, std::string(file.substr(std::min<std::size_t>(place.offset, file.size()), notes->written_size()))};
    }
}

const TileKind* Tileset::tile(int id) {
    const auto [entry, is_new] = tiles_.try_emplace(id);
    if (is_new) entry->second = read_tile(id);
    return entry->second ? &*entry->second : nullptr;
}

std::optional<TileKind> Tileset::read_tile(int id) {
    std::unique_ptr<JsonDocument> notes;
    if (const auto kept = notes_.find(id); kept != notes_.end()) {
        notes = parse_json(std::move(kept->second.text), kept->second.place, reader_.problems);
        if (!notes) return std::nullopt;
    }
    std::optional<TileKind> kind = sheet_ ? sheet_ : whole_picture(notes->root, reader_);
    if (!kind) return kind;
    Rect& source = kind->tile.source;
    if (sheet_) {
        source = {margin_ + id % columns_ * (tile_size_.x + spacing_),
                  margin_ + id / columns_ * (tile_size_.y + spacing_), tile_size_.x, tile_size_.y};
    } else {
        Fields part(notes->root, reader_);
        part.add("x", source.x, Whole{0, source.width - 1});
        part.add("y", source.y, Whole{0, source.height - 1});
        source = {source.x, source.y, source.width - source.x, source.height - source.y};
        part.add("width", source.width, Whole{1, source.width});
        part.add("height", source.height, Whole{1, source.height});
    }
    kind->tile.offset = offset_;
    if (notes) add_notes(notes->root, *kind);
    return kind;
}

void Tileset::add_notes(const Json& notes, TileKind& kind) {
    kind.type = class_of(notes);
    Fields(notes, reader_).add("animation", kind.tile.animation, List{Record{}, 0, 1000});
    if (std::erase_if(kind.tile.animation, [&](const TileFrame& frame) { return !has(frame.tile); }) > 0) {
        reader_.problems.error(notes.place_of("animation"), "a frame is a tile that the tileset does not have");
    }

    const Properties properties(notes, reader_);
    Fields fields(properties.json(), reader_);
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
    const auto [known, is_new] = entries_.try_emplace({entry.place().source, entry.place().offset});
    Tileset*& found = known->second;
    const Json* source = entry.find("source");
    if (is_new && !source) {
        found = &tilesets_.emplace_back(entry, reader_);
    } else if (const auto path = is_new ? reader_.files.resolve(*source) : std::nullopt) {
        const auto [file, is_new_file] = tileset_files_.try_emplace(*path);
        if (const auto document = is_new_file ? read(*path, *source, "tileset") : nullptr) {
            file->second = &tilesets_.emplace_back(document->root, reader_);
        }
        found = file->second;
    }
    return found && !found->is_broken() ? found : nullptr;
}

const Json* TiledLibrary::template_file(const Json& path_text) {
    const auto [known, is_new] = template_paths_.try_emplace({path_text.place().source, std::string(path_text.text())});
    if (const auto path = is_new ? reader_.files.resolve(path_text) : std::nullopt) {
        const auto [file, is_new_file] = template_files_.try_emplace(*path);
        if (is_new_file) file->second = reader_.files.keep(read(*path, path_text, "template"));
        known->second = file->second;
    }
    return known->second;
}

std::unique_ptr<JsonDocument> TiledLibrary::read(const fs::path& path, const Json& path_text, std::string_view type) {
    auto document = reader_.files.read(reader_.files.keep(Source{path}), map_file_limit);
    if (!document || same_word(document->root.text_of("type"), type) || !document->root.find("type")) return document;
    reader_.problems.error(path_text.place(), path_text.shown() + " is not a Tiled " + std::string(type) +
                                                  R"(: its "type" is )" + document->root.find("type")->shown());
    return nullptr;
}

}  // namespace glimmerdeep::loading
