// How far a simulated figure can be trusted. Every interval is a 95% one.
#pragma once

#include <cstdint>

namespace glimmerdeep {

struct Measure {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's interval, which stays honest at 0% and 100%.
Measure share_of(std::int64_t successes, std::int64_t trials);
Measure mean_of(std::int64_t sum, std::int64_t sum_of_squares, std::int64_t count);

}  // namespace glimmerdeep
