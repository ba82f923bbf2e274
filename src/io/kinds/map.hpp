// What a Tiled map means to the game: its properties, and the classes of its objects.
#pragma once

#include "../tiled/tileset.hpp"

namespace glimmerdeep::loading {

void describe(Fields& fields, MapData& map);
void read_map(const Json& json, MapData& map, TiledLibrary& library, Reader& reader);

struct ObjectClass {
    std::string_view name;
    std::string_view shape;
    std::string_view color;  ///< In Tiled, and in the overlay of a map's picture.
    std::string_view help;
};
std::span<const ObjectClass> object_classes();
/// Enters each class's properties as the record "<name> object".
void document_object_classes(Manual& manual);

}  // namespace glimmerdeep::loading
