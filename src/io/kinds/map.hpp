// What a Tiled map means to the game: its properties, and the classes of its objects.
#pragma once

#include "../tiled/tiled_map.hpp"

namespace glimmerdeep::loading {

bool is_map_file(const fs::path& path);
void describe(Fields& fields, MapData& map);
void read_map(TiledMap tiled, MapData& map, Reader& reader);

struct ObjectClass {
    std::string_view name;
    std::string_view shape;
    std::uint32_t color;  ///< In Tiled, and in the overlay of a map's picture.
    std::string_view help;

    /// What its properties are called in a Manual.
    std::string record() const { return std::string(name) + " object"; }
};
std::span<const ObjectClass> object_classes();
void document_object_classes(Manual& manual);

}  // namespace glimmerdeep::loading
