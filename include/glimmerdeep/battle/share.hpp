#pragma once

#include <cstdint>

namespace glimmerdeep {

/// A fraction from 0 to 1 that is compared without dividing. It is rounded down, so 12 of 30 is not below 0.4.
class Share {
public:
    constexpr explicit Share(double fraction) : scaled_(static_cast<std::int64_t>(fraction * one)) {}

    constexpr bool exceeds(int part, int whole) const { return part * one < scaled_ * whole; }
    constexpr bool operator==(const Share&) const = default;

private:
    static constexpr std::int64_t one = std::int64_t{1} << 32;

    std::int64_t scaled_;
};

}  // namespace glimmerdeep
