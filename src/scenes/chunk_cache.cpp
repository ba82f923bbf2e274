#include "glimmerdeep/scenes/chunk_cache.hpp"

namespace glimmerdeep {

void ChunkCache::visit(const Rect& view, float seconds, const Bake& bake, const Use& use) {
    constexpr Point most_in_view = (screen_bounds.size() + Point{side - 2, side - 2}) / side + Point{1, 1};
    const auto modulo = [](int value, int count) { return value - floor_divide(value, count) * count; };
    if (view.empty()) return;
    chunks_.resize(std::size_t{most_in_view.x} * most_in_view.y);
    for (int y = floor_divide(view.y, side); y * side < view.bottom(); ++y) {
        for (int x = floor_divide(view.x, side); x * side < view.right(); ++x) {
            Chunk& chunk = chunks_[modulo(y, most_in_view.y) * most_in_view.x + modulo(x, most_in_view.x)];
            const Point corner{x * side, y * side};
            if (chunk.corner != corner || seconds < chunk.baked_at || seconds - chunk.baked_at >= chunk.lifetime) {
                chunk.corner = corner;
                chunk.baked_at = seconds;
                chunk.lifetime = bake(chunk.canvas, corner);
            }
            use(chunk.canvas, corner);
        }
    }
}

}  // namespace glimmerdeep
