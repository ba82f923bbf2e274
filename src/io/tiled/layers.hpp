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

}  // namespace glimmerdeep::loading
