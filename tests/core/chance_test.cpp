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

TEST_CASE("Dice fall evenly, whatever fell before, from one seed to the next", "[core]") {
    constexpr int battles = 100'000;
    std::array<double, 27> seen{};
    for (std::uint64_t seed = 0; seed < battles; ++seed) {
        Dice dice(Random{seed});
        int run = 0;
        for (int roll = 0; roll < 3; ++roll) run = 3 * run + dice.below(3);
        ++seen.at(run);
    }
    for (const double count : seen) CHECK(count / battles == about_chance(1.0 / 27, battles));
}

TEST_CASE("An oddment table of any shape keeps its odds", "[core]") {
    Random random{GENERATE(range(0U, 20U))};
    std::vector<Oddment> oddments;
    for (int count = random.between(1, 34); count > 0; --count) {
        oddments.push_back({oddments.size(), random.chance(0.5) ? 1 : 0.2 + 30 * random.fraction()});
    }
    const OddmentTable table(oddments);
    Dice dice(random);
    constexpr int rolls = 100'000;
    std::vector<double> seen(oddments.size());
    for (int roll = 0; roll < rolls; ++roll) ++seen.at(table.draw(dice));
    const double total = total_weight(oddments, &Oddment::weight);
    for (const auto& [value, weight] : oddments) CHECK(seen[value] / rolls == about_chance(weight / total, rolls));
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
