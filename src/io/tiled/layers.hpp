// A map's tree of groups, flattened into the layers that hold something, from the bottom up.
#pragma once

#include "object.hpp"

namespace glimmerdeep::loading {

struct LayerProperties {
    bool above = false;
};
void describe(Fields& fields, LayerProperties& layer);

/// With all that it inherits from its groups.
struct Layer : LayerProperties {
    enum class Type : std::uint8_t { tiles, objects, image, group };

    /// A finite layer is one chunk.
    struct Chunk {
        const Json* json = nullptr;
        Rect area;
        std::vector<std::uint32_t> cells;  ///< Row by row; none until they are unpacked.

        Point cell(int index) const { return area.corner() + Point{index % area.width, index / area.width}; }
    };

    const Json* json = nullptr;
    Type type = Type::group;
    Vec2 offset;
    float opacity = 1;
    Color tint;
    bool visible = true;
    std::vector<Chunk> chunks;
};

std::vector<Layer> flatten_layers(const Json& map, Reader& reader);
/// Fills in every chunk's cells. False, before any is unpacked, if there are too many.
bool unpack_chunks(std::vector<Layer>& layers, Reader& reader);

/// The smallest box of cells that holds every tile; one cell if there is none.
Rect painted_area(const std::vector<Layer>& layers);
/// `pixels`, grown as far as any layer is shifted.
Rect with_layer_offsets(const Rect& pixels, const std::vector<Layer>& layers);

}  // namespace glimmerdeep::loading
