#include "glimmerdeep/scenes/scenery_view.hpp"

#include <catch2/catch.hpp>

#include "glimmerdeep/core/random.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

TEST_CASE("A chunk is baked when it is new or out of date, and dropped when it goes unused", "[scenery]") {
    ChunkCache cache;
    const auto is_baked = [&](Point corner, float seconds) {
        bool baked = false;
        cache.at(corner, seconds, [&](Canvas& /*chunk*/) {
            baked = true;
            return 1.0F;
        });
        return baked;
    };
    CHECK(is_baked({0, 0}, 5));
    CHECK(is_baked({-64, 0}, 5));
    CHECK_FALSE(is_baked({0, 0}, 5.5F));
    CHECK(is_baked({0, 0}, 6));
    CHECK(is_baked({0, 0}, 0));  // The clock has wrapped.
    cache.drop_unused();
    CHECK_FALSE(is_baked({0, 0}, 0));
    cache.drop_unused();
    CHECK_FALSE(is_baked({0, 0}, 0));
    CHECK(is_baked({-64, 0}, 5));
}

TEST_CASE("A frame made of kept chunks is the frame that drawing everything afresh gives", "[scenery]") {
    const Scenery& scenery = shipped().maps[shipped().maps.find(GENERATE("forest", "town", "drowned_deep"))].scenery;
    Pictures pictures({});
    SceneryView kept(scenery, {}, pictures);
    Random random{5};
    Point camera = scenery.size * tile_size / 3;
    for (int frame = 0; frame < 12; ++frame) {
        camera += Point{random.between(-40, 40), random.between(-40, 40)};
        const float seconds = 0.13F * frame;
        const Rect body{random.below(screen_width), random.below(screen_height), 50, 70};
        const std::array lights{Light{to_vec(camera + Point{30 * frame, 100}), 84, Color::hex(0x50402c)}};
        const auto pixels_by = [&](SceneryView& view, const Rect& reach) {
            Canvas canvas;
            const Figure figure{static_cast<float>(camera.y + body.bottom()), reach, [&] { canvas.fill(body, {}); }};
            view.draw({canvas, camera, seconds}, {figure}, lights);
            return std::vector(canvas.pixels().begin(), canvas.pixels().end());
        };
        SceneryView fresh(scenery, {}, pictures);
        const bool is_same = pixels_by(kept, body) == pixels_by(fresh, screen_bounds);
        CAPTURE(frame);
        REQUIRE(is_same);
    }
}

TEST_CASE("Only a flag that changes the scenery outdates its view", "[scenery]") {
    Scenery scenery{.tiles = {Tile{.source = {0, 0, 8, 8}}}};
    scenery.props.push_back({.tile = {0}, .size = {8, 8}, .presence = {.unless_flags = {"felled"}}});
    scenery.lights.push_back({.presence = {.if_flags = {"lit", "night"}}});
    Pictures pictures({});
    const SceneryView view(scenery, {}, pictures);
    CHECK(view.is_true_to({"met_the_elder"}));
    CHECK(view.is_true_to({"lit"}));
    CHECK_FALSE(view.is_true_to({"lit", "night"}));
    CHECK_FALSE(view.is_true_to({"felled"}));
}

}  // namespace glimmerdeep::test
