#pragma once

#include <cmath>

#include <catch2/catch.hpp>

namespace glimmerdeep::test {

/// Matches the share seen in `trials` tries of something with this chance, within 4.5 standard errors: a right rule
/// fails for about one seed in 150,000.
inline Approx about_chance(double chance, double trials) {
    return Approx(chance).margin(4.5 * std::sqrt(chance * (1 - chance) / trials) + 1e-12);
}

}  // namespace glimmerdeep::test
