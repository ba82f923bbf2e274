// Shows a map's scenery, lit, frame after frame. Where nothing moves it copies a finished chunk. Only a chunk that a
// figure or a moving light reaches is built up afresh, from its baked ground and light.
#pragma once

#include "glimmerdeep/scenes/chunk_cache.hpp"
#include "glimmerdeep/scenes/scenery_painter.hpp"

namespace glimmerdeep {

class SceneryView {
public:
    /// The scenery and the pictures must outlive it.
    SceneryView(const Scenery& scenery, const NameSet& flags, Pictures& pictures);

    /// False once these flags add or take away a prop or a light.
    bool is_true_to(const NameSet& flags) const;
    const SceneryPainter& painter() const { return painter_; }

    void draw(const Viewport& view, std::vector<Figure> figures, std::span<const Light> moving_lights);

private:
    float bake_light(Canvas& chunk, Point corner) const;
    float bake_finished(const Viewport& chunk) const;
    void illuminate(const Viewport& view, Point corner, std::span<const Light> moving_lights);

    SceneryPainter painter_;
    Color ambient_;
    std::vector<Light> lights_;
    std::vector<std::pair<const Presence*, bool>> conditions_;  // And whether each was met.
    ChunkCache finished_;
    ChunkCache ground_;
    ChunkCache light_;
};

}  // namespace glimmerdeep
