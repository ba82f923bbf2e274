#include "overrides.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "glimmerdeep/core/text.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "utf8.hpp"

namespace glimmerdeep::loading {
namespace {

struct Segment {
    std::string_view name;
    Place place;
};

std::vector<Segment> split_path(const Source& source, std::size_t end) {
    std::vector<Segment> path;
    for (const std::string_view name : parts_of(std::string_view(source.given).substr(0, end), '.')) {
        path.push_back({name, {&source, static_cast<std::uint32_t>(name.data() - source.given.data())}});
    }
    return path;
}

/// Anything that does not look like JSON is text, which the fields also take for numbers and truth values.
Json* read_value(const Source& source, std::size_t start, Reader& reader) {
    const std::string_view text = std::string_view(source.given).substr(start);
    const Place place{&source, static_cast<std::uint32_t>(start)};
    if (text != "null" && text.find_first_of("[{\"") != 0) return &reader.files.keep(Json(place, text));
    return reader.files.keep(parse_json(std::string(text), place, reader.problems));
}

/// Takes the segments that name the file off the front of `path`.
Json* find_file(std::span<const Segment>& path, const std::map<std::string_view, Json*>& single_files, Reader& reader) {
    const Segment& folder = path[0];
    std::vector<std::string_view> choices;
    for (const auto& [stem, json] : single_files) {
        choices.push_back(stem);
        if (!same_word(folder.name, stem)) continue;
        path = path.subspan(1);
        return json;
    }
    for (auto& [name, names] : reader.names_by_folder) {
        if (name == "maps") continue;
        choices.push_back(name);
        if (!same_word(folder.name, name)) continue;
        const Segment& id = path[1];
        path = path.subspan(2);
        const std::optional<int> index = names.find(id.name);
        if (!index) {
            reader.problems.error(
                id.place, fmt::format("{}/ has no {}{}", name, in_quotes(id.name), suggestion(id.name, names.ids())));
            return nullptr;
        }
        Names::Entry& entry = names[*index];
        if (!entry.json && !entry.broken) entry.json = &reader.files.keep(Json::empty_object(id.place));
        return entry.json;
    }
    reader.problems.error(folder.place, "cannot set " + in_quotes(folder.name) + suggestion(folder.name, choices));
    return nullptr;
}

/// The item of `parent` that `segment` names, which is added to an object that lacks it.
Json* find_item(const Json& parent, std::vector<Json>& items, const Segment& segment, Problems& problems) {
    if (parent.is(Json::Type::list)) {
        const std::size_t index = parsed<std::size_t>(segment.name).value_or(items.size());
        if (index < items.size()) return &items[index];
        problems.error(segment.place, fmt::format("this list has {} entries, numbered from 0", items.size()));
        return nullptr;
    }
    const auto member =
        std::ranges::find_if(items, [&](const Json& item) { return same_word(item.key(), segment.name); });
    if (member != items.end()) return &*member;
    return &items.emplace_back(Json::Type::null, segment.place).set_key(segment.name, segment.place.offset);
}

/// Lays `value` over what `path` leads to from `parent`.
void set_within(Json& parent, std::span<const Segment> path, Json value, Reader& reader) {
    const Segment& segment = path.front();
    std::vector<Json> items(parent.items().begin(), parent.items().end());
    Json* const item = find_item(parent, items, segment, reader.problems);
    if (!item) return;
    if (path.size() == 1) {
        *item = merged(*item, value.set_key(item->key(), segment.place.offset), reader.files.store());
    } else {
        if (!item->is(Json::Type::list) && !item->is(Json::Type::object)) {
            *item = Json::empty_object(path[1].place).set_key(item->key(), segment.place.offset);
        }
        set_within(*item, path.subspan(1), value, reader);
    }
    parent = parent.with_items(reader.files.store().keep<Json>(items));
}

}  // namespace

void apply_override(const std::string& assignment, const std::map<std::string_view, Json*>& single_files,
                    Reader& reader) {
    const Source& source = reader.files.keep(Source{"--set", assignment});
    const std::size_t equals = assignment.find('=');
    const std::vector<Segment> segments = split_path(source, equals);
    const auto refuse = [&](const char* message = "write it like enemies.cave_bat.attack=9") {
        reader.problems.error({&source}, message);
    };
    if (!is_utf8(assignment)) return refuse("this text is not UTF-8");
    if (equals == std::string::npos || segments.size() < 2 || segments.size() > nesting_limit) return refuse();
    std::span<const Segment> path = segments;
    Json* target = find_file(path, single_files, reader);
    if (target && path.empty()) return refuse();
    const Json* value = read_value(source, equals + 1, reader);
    if (target && value) set_within(*target, path, *value, reader);
}

}  // namespace glimmerdeep::loading
