// Hidden from ordinary runs: scripts/test "[benchmark]".
#include <chrono>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "glimmerdeep/core/time.hpp"
#include "support/meadow.hpp"

namespace glimmerdeep::test {
namespace {

/// Every monster patrols among rocks, and those near the running hero hunt it.
Meadow crowded_plain(int monsters) {
    constexpr int side = 256;
    Random random{5};
    std::vector<std::string> rows(side, std::string(side, '.'));
    for (int rock = 0; rock < side * side / 12; ++rock) rows[random.below(side)][random.below(side)] = '#';
    for (int placed = 0; placed < monsters;)
        placed += std::exchange(rows[random.between(8, side - 9)][random.between(8, side - 9)], 'M') == 'M' ? 0 : 1;
    rows[side / 2][side / 2] = '@';
    Meadow meadow(rows);
    meadow.kind().encounter = {};
    for (MonsterPost& post : meadow.map().monsters) {
        for (int point = 0; point < 3; ++point)
            post.route.push_back(post.position() + to_vec({random.between(-7, 7), random.between(-7, 7)}) * tile_size);
    }
    return meadow;
}

}  // namespace

TEST_CASE("Ticking field monsters on a 256x256 map", "[.benchmark]") {
    constexpr int ticks = 60 * ticks_per_second;
    for (const int count : {125, 250, 500, 1000, 2000}) {
        Meadow meadow = crowded_plain(count);
        meadow.begin();
        Random random{6};
        std::int64_t moving = 0;
        const auto start = std::chrono::steady_clock::now();
        for (int second = 0; second < ticks / ticks_per_second; ++second) {
            meadow.run(ticks_per_second, {{random.between(-1, 1), random.between(-1, 1)}, true});
            moving += std::ranges::count_if(meadow.field->monsters().all(), [](const Monster& monster) {
                return monster.position != monster.previous;
            });
        }
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / ticks;
        fmt::print("{:5} monsters: {:7.1f} us a tick, {:5.2f}% of a frame, {:4.0f} ns each\n", count, seconds * 1e6,
                   seconds * ticks_per_second * 100, seconds * 1e9 / count);
        CHECK(moving > count * ticks / ticks_per_second / 2);
    }
}

}  // namespace glimmerdeep::test
