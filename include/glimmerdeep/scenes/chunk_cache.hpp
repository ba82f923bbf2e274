// Square pieces of a map-sized picture, kept while they are in view.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep {

class ChunkCache {
public:
    static constexpr int side = 64;

    /// Paints the chunk whose top left is this map pixel, and returns for how many seconds it will stay true.
    using Bake = std::function<float(Canvas& chunk, Point corner)>;
    using Use = std::function<void(const Canvas& chunk, Point corner)>;

    /// Uses each chunk that `view` touches, first baking those that are new or out of date.
    void visit(const Rect& view, float seconds, const Bake& bake, const Use& use);

private:
    struct Chunk {
        Canvas canvas{{side, side}};
        std::optional<Point> corner;
        float baked_at = 0;
        float lifetime = 0;
    };

    std::vector<Chunk> chunks_;  // A screenful, wrapping round both ways: one that scrolls out frees its place.
};

}  // namespace glimmerdeep
