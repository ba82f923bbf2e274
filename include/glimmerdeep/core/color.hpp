#pragma once

#include <cstdint>

namespace glimmerdeep {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }
    /// `share` is held to 0..1.
    constexpr Color faded(float share) const {
        const float held = share < 0 ? 0 : (share > 1 ? 1 : share);
        return {red, green, blue, static_cast<std::uint8_t>(alpha * held)};
    }
    constexpr bool operator==(const Color&) const = default;
};

}  // namespace glimmerdeep
