#include "content_loader.hpp"

#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"
#include "kinds/kinds.hpp"
#include "kinds/map.hpp"
#include "reading/overrides.hpp"

namespace glimmerdeep::loading {
namespace {

bool is_map(Kind kind) { return kind.folder == kind_of<MapData>.folder; }

bool holds_data(const fs::path& path, Kind kind) {
    const std::string extension = extension_of(path);
    return extension == ".json" || (is_map(kind) && extension == ".tmj");
}

/// Designers keep these beside their maps.
bool is_tileset_or_template(const Json& json) { return is_one_of(json.text_of("type"), "tileset template"); }

void define_from(const fs::path& path, Kind kind, std::map<std::string, fs::path>& defined_here, Reader& reader) {
    Json* json = reader.files.read(path, is_map(kind) ? map_file_limit : data_file_limit);
    if (json && is_map(kind) && is_tileset_or_template(*json)) return;
    const std::string_view given = json ? json->text_of("id") : "";
    const std::string id = given.empty() ? path.stem().string() : std::string(given);
    const auto refuse = [&](const std::string& message) {
        if (json) reader.problems.error(json->place_of("id"), message);
    };
    if (const auto [first, is_new] = defined_here.try_emplace(id, path); !is_new) {
        return refuse(fmt::format("{} {} is also defined by {}", kind.noun, in_quotes(id), shown_path(first->second)));
    }
    Names& names = reader.names(kind);
    if (names.size() == Id<void>::none)
        return refuse(fmt::format("{}/ may define at most {} ids", kind.folder, names.size()));
    Names::Entry& entry = names[names.define(id)];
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
void define_ids(Table<Row>& table, Reader& reader) {
    Names& names = reader.names(kind_of<Row>);
    for (const Row& row : table) names.define(row.id);
    define_files(kind_of<Row>, reader);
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

template <class Row, class Read>
void read_rows(Table<Row>& table, Reader& reader, Read read) {
    Names& names = reader.names(kind_of<Row>);
    for (int index = 0; index < names.size(); ++index) {
        Names::Entry& entry = names[index];
        if (!entry.json) continue;
        Row row = blank_row<Row>(entry.id);
        const int errors = reader.problems.error_count();
        read(*entry.json, row);
        entry.broken = reader.problems.error_count() > errors;
        table.put(std::move(row));
    }
}

/// Each layer's file changes only the keys that it gives.
Json& merged_file(std::string_view name, Reader& reader) {
    const fs::path first = data_roots(reader.files.folders()).front() / name;
    Json& merged = reader.files.keep(Json{Json::Type::object, {&reader.files.keep(Source{first})}});
    for (const fs::path& root : data_roots(reader.files.folders())) {
        if (!reader.files.is_present(root / name)) continue;
        if (Json* json = reader.files.read(root / name)) merge(merged, std::move(*json));
    }
    return merged;
}

}  // namespace

void read_content(Content& content, Reader& reader) {
    for_each_table(content, [&](auto& table) { define_ids(table, reader); });
    define_ids(content.maps, reader);
    Json& rules = merged_file("rules.json", reader);
    Json& story = merged_file("game.json", reader);
    for (const std::string& assignment : reader.files.folders().overrides) {
        apply_override(assignment, {{"rules", &rules}, {"game", &story}}, reader);
    }

    for_each_table(content, [&](auto& table) {
        read_rows(table, reader, [&](const Json& json, auto& row) {
            Fields fields(json, reader);
            describe_file(fields, row);
            fields.finish();
        });
    });
    TiledLibrary library(reader);
    read_rows(content.maps, reader, [&](const Json& json, MapData& map) { read_map(json, map, library, reader); });
    Record{}.read(rules, content.rules = {}, reader);
    Record{}.read(story, content.story = {}, reader);
    check_sheets(reader);

    for (const auto& check : reader.last_checks) check(content);
}

}  // namespace glimmerdeep::loading
