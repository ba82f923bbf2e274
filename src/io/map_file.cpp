#include "glimmerdeep/io/map_file.hpp"

#include "glimmerdeep/io/spelling.hpp"
#include "kinds/kinds.hpp"
#include "kinds/map.hpp"
#include "tiled/tiled_map.hpp"

namespace glimmerdeep {
namespace {

Marking marking_of(const loading::TiledObject& object, loading::Reader& reader) {
    Marking marking{.label = object.name,
                    .corners = object.outline(),
                    .closed = object.form != loading::TiledObject::Form::polyline};
    for (const loading::ObjectClass& each : loading::object_classes()) {
        if (same_word(object.type, each.name)) marking.color = Color::hex(each.color);
    }
    loading::Fields(object.properties.json(), reader).add("zone", marking.label, loading::Text{});
    return marking;
}

}  // namespace

LoadedMap load_map_file(const std::filesystem::path& file, const DataFolders& folders) {
    loading::Reader reader(folders);
    reader.files.lift_confinement();
    loading::TiledLibrary library(reader);
    const auto document = reader.files.read(reader.files.keep(loading::Source{file}), loading::map_file_limit);
    auto tiled = document ? read_tiled_map(document->root, loading::MapUse::picture, library, reader) : std::nullopt;
    if (reader.problems.error_count() > 0) return {std::nullopt, reader.problems.sorted()};
    MapFile map{std::move(tiled->scenery), tiled->frame, std::move(tiled->collision)};
    for (const loading::TiledObject& object : tiled->objects) {
        // Walls that are always there show as cells.
        const bool comes_and_goes = object.properties.json().find("if") || object.properties.json().find("unless");
        if (comes_and_goes || !loading::is_one_of(object.type, "wall low"))
            map.markings.push_back(marking_of(object, reader));
    }
    return {std::move(map)};
}

std::optional<std::filesystem::path> find_map_file(std::string_view id, const DataFolders& folders) {
    std::optional<std::filesystem::path> found;
    for (const std::filesystem::path& root : loading::data_roots(folders)) {
        for (const auto& file : loading::files_under(root / loading::kind_of<MapData>.folder)) {
            if (file.path().stem() == id && loading::is_map_file(file.path())) found = file.path();
        }
    }
    return found;
}

}  // namespace glimmerdeep
