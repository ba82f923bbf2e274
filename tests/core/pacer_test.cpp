#include "glimmerdeep/core/pacer.hpp"

#include <catch2/catch.hpp>

namespace glimmerdeep::test {

TEST_CASE("Logic runs at 60 ticks a second at any refresh rate", "[core]") {
    const int rate = GENERATE(30, 60, 75, 144);
    Pacer pacer;
    int ticks = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) ticks += pacer.ticks_for(1.0 / rate);
    CHECK(ticks == 600);
}

TEST_CASE("Timer noise at 60 Hz never skips or doubles a tick, and a stall is not raced through", "[core]") {
    Pacer pacer;
    for (const double noise : {0.97, 1.03, 0.98, 0.97, 1.02}) CHECK(pacer.ticks_for(noise / 60) == 1);
    CHECK(pacer.ticks_for(30) == 5);
    CHECK(pacer.ticks_for(0) == 0);
}

}  // namespace glimmerdeep::test
