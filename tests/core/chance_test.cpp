#include <array>
#include <vector>

#include <catch2/catch.hpp>

#include "glimmerdeep/core/oddment.hpp"
#include "support/odds.hpp"

namespace glimmerdeep::test {

TEST_CASE("The generator gives SplitMix64's published rolls", "[core]") {
    Random random{0};
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("A range includes both ends, evenly", "[core]") {
    Random random{1};
    constexpr int rolls = 50'000;
    std::array<double, 5> seen{};
    for (int roll = 0; roll < rolls; ++roll) ++seen.at(random.between(-2, 2) + 2);
    for (const double count : seen) CHECK(count / rolls == about_chance(0.2, rolls));
}

TEST_CASE("An oddment table picks by share of the weight, and never a weight of 0", "[core]") {
    const std::vector<double> weights{0, 1.0, 0.6, 0, 0.3, 0};
    Random random{2};
    constexpr int rolls = 50'000;
    std::array<double, 6> seen{};
    for (int roll = 0; roll < rolls; ++roll) ++seen.at(pick_oddment(weights, std::identity{}, random) - weights.data());
    for (std::size_t entry = 0; entry < weights.size(); ++entry) {
        CHECK(seen.at(entry) / rolls == about_chance(weights[entry] / 1.9, rolls));
    }
}

TEST_CASE("An oddment table with no weight picks nothing and spends no roll", "[core]") {
    const auto weights = GENERATE(std::vector<double>{}, std::vector<double>{0, 0});
    Random random{3};
    CHECK(pick_oddment(weights, std::identity{}, random) == nullptr);
    CHECK(random == Random{3});
}

}  // namespace glimmerdeep::test
