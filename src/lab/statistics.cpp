#include "glimmerdeep/lab/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace glimmerdeep {
namespace {

constexpr double z = 1.959964;

}  // namespace

Measure share_of(std::int64_t successes, std::int64_t trials) {
    const auto count = static_cast<double>(trials);
    const double share = static_cast<double>(successes) / count;
    const double centre = (share + z * z / (2 * count)) / (1 + z * z / count);
    const double margin =
        z * std::sqrt(share * (1 - share) / count + z * z / (4 * count * count)) / (1 + z * z / count);
    return {share, std::clamp(centre - margin, 0.0, share), std::clamp(centre + margin, share, 1.0)};
}

Measure mean_of(std::int64_t sum, std::int64_t sum_of_squares, std::int64_t count) {
    const auto size = static_cast<double>(count);
    const double mean = static_cast<double>(sum) / size;
    const double spread = std::max(0.0, static_cast<double>(sum_of_squares) / size - mean * mean);
    const double margin = z * std::sqrt(spread / std::max(1.0, size - 1));
    return {mean, mean - margin, mean + margin};
}

}  // namespace glimmerdeep
