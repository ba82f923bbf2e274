// Random buttons and clicks through the real scenes, from all through the story. scripts/soak runs it sanitized.
#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "glimmerdeep/core/time.hpp"
#include "soak/mashed_run.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

struct MashingPlan {
    int runs = 0;
    int seconds_a_run = 0;
    int finishes = 0;  ///< Runs after which the bot plays on to the credits, and not just to the next goal.
};

/// The runs take each kind of moment in turn. Catch2's --rng-seed gives other ones.
Coverage mash_by(const MashingPlan& plan) {
    const auto moments = moments_of_the_story();
    Coverage coverage;
    for (int number = 0; number < plan.runs; ++number) {
        const auto& [kind, choices] = *std::next(moments.begin(), number % std::ssize(moments));
        const std::uint64_t seed = std::uint64_t{Catch::rngSeed()} * plan.runs + number;
        const Moment& moment = choices[Random{seed}.below(static_cast<int>(choices.size()))];
        INFO("run " << number << ", from " << kind);
        CHECK_NOTHROW([&] {
            MashedRun run(moment, seed);
            run.mash(plan.seconds_a_run * ticks_per_second, coverage);
            run.calm_down();
            run.play_on(number % (plan.runs / plan.finishes) == 0);
        }());
    }
    return coverage;
}

void print_coverage(const Coverage& coverage) {
    std::int64_t total = 0;
    for (const auto& [screen, ticks] : coverage.ticks) {
        fmt::print("{:<18}{:>9} ticks\n", name_of(screen), ticks);
        total += ticks;
    }
    fmt::print(
        "{} ticks on {} of {} screens, {} maps and {} of {} groups; {} frames, {} clicks, {} reloads of the data\n",
        total, coverage.ticks.size(), screen_names.size(), coverage.maps.size(), coverage.battles.size(),
        shipped().encounters.size(), coverage.frames, coverage.clicks, coverage.reloads);
}

}  // namespace

TEST_CASE("Ten minutes of mashing end in no crash and no dead end", "[mashing]") {
    const Coverage coverage = mash_by({.runs = 40, .seconds_a_run = 15, .finishes = 1});
    CHECK(coverage.ticks.size() > screen_names.size() * 3 / 4);
    CHECK(std::ssize(coverage.maps) > shipped().maps.size() * 3 / 4);
}

TEST_CASE("Ten hours of mashing reach every screen, and end in no crash and no dead end", "[.][soak][mashing_soak]") {
    const Coverage coverage = mash_by({.runs = 600, .seconds_a_run = 60, .finishes = 20});
    print_coverage(coverage);
    CHECK(coverage.ticks.size() == screen_names.size());
    CHECK(std::ssize(coverage.maps) == shipped().maps.size());
}

}  // namespace glimmerdeep::test
