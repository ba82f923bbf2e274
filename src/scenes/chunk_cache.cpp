#include "glimmerdeep/scenes/chunk_cache.hpp"

namespace glimmerdeep {

const Canvas& ChunkCache::at(Point corner, float seconds, const Bake& bake) {
    const auto kept = std::ranges::find(chunks_, corner, &Chunk::corner);
    Chunk& chunk = kept != chunks_.end() ? *kept : chunks_.emplace_back(Chunk{corner});
    chunk.is_used = true;
    if (seconds < chunk.baked_at || seconds - chunk.baked_at >= chunk.lifetime) {
        chunk.baked_at = seconds;
        chunk.lifetime = bake(chunk.canvas);
    }
    return chunk.canvas;
}

void ChunkCache::drop_unused() {
    std::erase_if(chunks_, [](const Chunk& chunk) { return !chunk.is_used; });
    for (Chunk& chunk : chunks_) chunk.is_used = false;
}

}  // namespace glimmerdeep
