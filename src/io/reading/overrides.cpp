#include "overrides.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"

namespace glimmerdeep::loading {
namespace {

struct Segment {
    std::string name;
    Place place;
};

std::vector<Segment> split_path(const Source& source, std::size_t end) {
    std::vector<Segment> path;
    for (std::size_t start = 0; start <= end;) {
        const std::size_t stop = std::min(end, source.text.find('.', start));
        path.push_back({source.text.substr(start, stop - start), {&source, static_cast<std::uint32_t>(start)}});
        start = stop + 1;
    }
    return path;
}

/// Anything that does not look like JSON is text, which the fields also take for numbers and truth values.
std::optional<Json> read_value(const Source& source, std::size_t start, Problems& problems) {
    const std::string text = source.text.substr(start);
    if (text == "null" || text.find_first_of("[{\"") == 0) return parse_json(source, problems, start);
    return Json{.type = Json::Type::text, .place = {&source, static_cast<std::uint32_t>(start)}, .text = text};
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
        if (!entry.json && !entry.broken) entry.json = &reader.files.keep(Json{Json::Type::object, id.place});
        return entry.json;
    }
    reader.problems.error(folder.place, "cannot set " + in_quotes(folder.name) + suggestion(folder.name, choices));
    return nullptr;
}

Json* step_into(Json& parent, const Segment& segment, Problems& problems) {
    if (parent.is(Json::Type::list)) {
        std::size_t index = 0;
        const char* end = segment.name.data() + segment.name.size();
        const auto [stop, error] = std::from_chars(segment.name.data(), end, index);
        if (error == std::errc{} && stop == end && index < parent.items.size()) return &parent.items[index];
        problems.error(segment.place, fmt::format("this list has {} entries, numbered from 0", parent.items.size()));
        return nullptr;
    }
    if (!parent.is(Json::Type::object)) {
        parent = {.type = Json::Type::object, .place = segment.place, .key = parent.key, .key_place = parent.key_place};
    }
    const auto member =
        std::ranges::find_if(parent.items, [&](const Json& item) { return same_word(item.key, segment.name); });
    if (member != parent.items.end()) return &*member;
    return &parent.items.emplace_back(Json{.key = segment.name, .key_place = segment.place});
}

}  // namespace

void apply_override(const std::string& assignment, const std::map<std::string_view, Json*>& single_files,
                    Reader& reader) {
    const Source& source = reader.files.keep(Source{"--set", assignment});
    const std::size_t equals = assignment.find('=');
    const std::vector<Segment> segments = split_path(source, std::min(equals, assignment.size()));
    const auto refuse = [&] { reader.problems.error({&source}, "write it like enemies.cave_bat.attack=9"); };
    if (equals == std::string::npos || segments.size() < 2 || segments.size() > nesting_limit) return refuse();
    std::span<const Segment> path = segments;
    Json* target = find_file(path, single_files, reader);
    if (target && path.empty()) return refuse();
    std::optional<Json> value = read_value(source, equals + 1, reader.problems);
    if (!value) return;
    for (const Segment& segment : path) {
        if (target) target = step_into(*target, segment, reader.problems);
    }
    if (!target) return;
    value->key = target->key;
    value->key_place = path.back().place;
    merge(*target, std::move(*value));
}

}  // namespace glimmerdeep::loading
