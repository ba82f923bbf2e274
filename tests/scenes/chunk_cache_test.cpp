#include "glimmerdeep/scenes/chunk_cache.hpp"

#include <catch2/catch.hpp>

#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep::test {
namespace {

struct Bakery {
    ChunkCache cache;

    static Color color_at(Point corner) { return Color::hex((corner.x & 0xFFF) << 12 | (corner.y & 0xFFF)); }

    /// Returns how many chunks were baked. Each lasts a second.
    int look(Point camera, float seconds) {
        const Rect view = screen_bounds.moved(camera);
        int baked = 0;
        int area_shown = 0;
        bool all_are_their_own = true;
        const auto bake = [&](Canvas& chunk, Point corner) {
            ++baked;
            chunk.fill({0, 0, 1, 1}, color_at(corner));
            return 1.0F;
        };
        cache.visit(view, seconds, bake, [&](const Canvas& chunk, Point corner) {
            const Rect seen = chunk.bounds().moved(corner).clipped(view);
            area_shown += seen.width * seen.height;
            all_are_their_own &= Color::hex(chunk.pixels()[0]) == color_at(corner);
        });
        CHECK(all_are_their_own);
        CHECK(area_shown == screen_width * screen_height);
        return baked;
    }
};

}  // namespace

TEST_CASE_METHOD(Bakery, "A chunk is baked when it comes into view or goes out of date", "[scenery]") {
    CHECK(look({0, 0}, 5) == 60);
    CHECK(look({0, 0}, 5.5F) == 0);
    CHECK(look({1, 0}, 5.5F) == 6);
    CHECK(look({1, 0}, 6) == 60);
    CHECK(look({1, 0}, 0) == 66);  // The clock has wrapped.
}

TEST_CASE_METHOD(Bakery, "Wherever the camera jumps, the chunks of one view never share a place", "[scenery]") {
    Random random{3};
    for (int jump = 0; jump < 100; ++jump) {
        const Point camera{random.between(-900, 900), random.between(-900, 900)};
        look(camera, 0);
        CHECK(look(camera, 0) == 0);
    }
}

}  // namespace glimmerdeep::test
