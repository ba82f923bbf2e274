#include "content_loader.hpp"

#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"
#include "kinds/kinds.hpp"
#include "kinds/map.hpp"
#include "reading/overrides.hpp"
#include "reading/utf8.hpp"

namespace glimmerdeep::loading {
namespace {

bool is_map(Kind kind) { return kind.folder == kind_of<MapData>.folder; }

bool holds_data(const fs::path& path, Kind kind) {
    return is_map(kind) ? is_map_file(path) : extension_of(path) == ".json";
}

/// Designers keep these beside their maps.
bool is_tileset_or_template(std::string text, const Source& source, Reader& reader) {
    if (text.find(R"("layers")") != std::string::npos) return false;
    const auto document = reader.files.parse(std::move(text), source);
    return document && is_one_of(document->root.text_of("type"), "tileset template");
}

void define_from(const fs::path& path, Kind kind, std::map<std::string, fs::path>& defined_here, Reader& reader) {
    Source& file = reader.files.keep(Source{path});
    std::optional<std::string> text = reader.files.text_of(file, is_map(kind) ? map_file_limit : data_file_limit);
    Source* const source = text ? &file : nullptr;
    if (text && is_map(kind) && is_tileset_or_template(std::move(*text), file, reader)) return;
    Json* json = text && !is_map(kind) ? reader.files.keep(reader.files.parse(std::move(*text), file)) : nullptr;
    const std::string_view given = json ? json->text_of("id") : "";
    const std::string id = given.empty() ? path.stem().string() : std::string(given);
    const auto refuse = [&](const std::string& message) {
        if (source) reader.problems.error(json ? json->place_of("id") : Place{source}, message);
    };
    if (!is_utf8(id)) return refuse("this file's name is not UTF-8; rename it");
    if (const auto [first, is_new] = defined_here.try_emplace(id, path); !is_new) {
        return refuse(fmt::format("{} {} is also defined by {}", kind.noun, in_quotes(id), shown_path(first->second)));
    }
    Names& names = reader.names(kind);
    if (names.size() == Id<void>::none)
        return refuse(fmt::format("{}/ may define at most {} ids", kind.folder, names.size()));
    Names::Entry& entry = names[names.define(id)];
    entry.source = source;
    entry.json = json;
    entry.broken = json == nullptr;
}

void define_files(Kind kind, Reader& reader) {
    for (const fs::path& root : data_roots(reader.files.folders())) {
        std::map<std::string, fs::path> defined_here;
        for (const fs::path& path : reader.files.list(root / kind.folder)) {
            if (holds_data(path, kind)) define_from(path, kind, defined_here, reader);
        }
    }
}

template <class Row>
void define_ids(Table<Row>& table, Reader& reader, bool with_files = true) {
    Names& names = reader.names(kind_of<Row>);
    for (const Row& row : table) names.define(row.id);
    if (with_files) define_files(kind_of<Row>, reader);
    for (int index = table.size(); index < names.size(); ++index) {
        Row row;
        row.id = names[index].id;
        table.put(std::move(row));
    }
}

/// A file starts from the defaults, or from the built-in row that it changes.
template <class Row>
Row blank_row(const std::string& id) {
    Row row;
    if constexpr (std::is_same_v<Row, SkillData>) {
        const Content built_in;
        if (const SkillId skill = built_in.skills.find(id)) row = built_in.skills[skill];
    }
    row.id = id;
    return row;
}

template <class Row>
void read_rows(Table<Row>& table, Reader& reader) {
    Names& names = reader.names(kind_of<Row>);
    for (int index = 0; index < names.size(); ++index) {
        Names::Entry& entry = names[index];
        if (!entry.json) continue;
        Row row = blank_row<Row>(entry.id);
        Fields fields(*entry.json, reader);
        describe_file(fields, row);
        entry.broken = !fields.finish();
        table.put(std::move(row));
    }
}

/// One at a time, because a map's tree is several times the size of the map.
void read_maps(Table<MapData>& maps, Reader& reader) {
    Names& names = reader.names(kind_of<MapData>);
    TiledLibrary library(reader);
    for (int index = 0; index < names.size(); ++index) {
        Names::Entry& entry = names[index];
        const int errors = reader.problems.error_count();
        const auto document = entry.source ? reader.files.read(*entry.source, map_file_limit) : nullptr;
        auto tiled = document ? read_tiled_map(document->root, MapUse::game, library, reader) : std::nullopt;
        if (!tiled) continue;
        MapData map{.id = entry.id};
        read_map(std::move(*tiled), map, reader);
        entry.broken = reader.problems.error_count() > errors;
        maps.put(std::move(map));
    }
}

/// Each layer's file changes only the keys that it gives.
Json& merged_file(std::string_view name, Reader& reader) {
    const fs::path first = data_roots(reader.files.folders()).front() / name;
    Json& whole = reader.files.keep(Json::empty_object({&reader.files.keep(Source{first})}));
    for (const fs::path& root : data_roots(reader.files.folders())) {
        if (!reader.files.is_present(root / name)) continue;
        const Json* json = reader.files.keep(reader.files.read(reader.files.keep(Source{root / name})));
        if (json) whole = whole.with_items(merged(whole, *json, reader.files.store()).items());
    }
    return whole;
}

/// Fonts decide where dialogue breaks into pages, and so what a recorded press does.
void hash_fonts(Reader& reader) {
    for (const auto& [name, path] : reader.files.assets({"fonts", ".bdf"})) {
        reader.files.text_of(reader.files.keep(Source{path}), map_file_limit);
    }
}

void read_story(const Json& json, StoryData& story, Reader& reader) {
    Fields fields(json, reader);
    describe(fields, story);
    // A layer's game.json may leave these out, but not all the layers together.
    fields.check(bool(story.start_map), "start_map", R"(key "start_map" is missing)");
    fields.check(!story.party.empty(), "party", R"(key "party" is missing)");
    fields.finish();
}

}  // namespace

void read_content(Content& content, Reader& reader, bool with_scenery) {
    define_ids(content.maps, reader, with_scenery);
    for_each_table(content, [&](auto& table) { define_ids(table, reader); });
    if (reader.problems.has_given_up()) return;
    Json& rules = merged_file("rules.json", reader);
    const int errors_before_story = reader.problems.error_count();
    Json& story = merged_file("game.json", reader);
    const bool is_story_whole = reader.problems.error_count() == errors_before_story;
    for (const std::string& assignment : reader.files.folders().overrides) {
        apply_override(assignment, {{"rules", &rules}, {"game", &story}}, reader);
    }

    for_each_table(content, [&](auto& table) { read_rows(table, reader); });
    Record{}.read(rules, content.rules = {}, reader);
    if (is_story_whole) read_story(story, content.story = {}, reader);
    if (with_scenery) {
        check_sheets(reader);
        hash_fonts(reader);
        read_maps(content.maps, reader);
    }

    for (const auto& check : reader.last_checks) check(content);
}

}  // namespace glimmerdeep::loading
