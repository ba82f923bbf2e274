// Square pieces of a map-sized picture, kept while they are in use.
#pragma once

#include <functional>
#include <vector>

#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep {

class ChunkCache {
public:
    static constexpr int side = 64;

    /// Paints a chunk, and returns for how many seconds it will stay true.
    using Bake = std::function<float(Canvas& chunk)>;

    /// The chunk whose top left is this map pixel, baked first if it is new or out of date. Valid until the next call.
    const Canvas& at(Point corner, float seconds, const Bake& bake);
    /// Lets go of those that have not been asked for since the last call.
    void drop_unused();

private:
    struct Chunk {
        Point corner;
        Canvas canvas{{side, side}};
        float baked_at = 0;
        float lifetime = 0;
        bool is_used = false;
    };

    std::vector<Chunk> chunks_;  // At most a screenful or two, which is quicker to scan than a tree is to walk.
};

}  // namespace glimmerdeep
