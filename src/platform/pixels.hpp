// Arithmetic on one pixel.
#pragma once

#include "glimmerdeep/core/color.hpp"
#include "glimmerdeep/platform/image.hpp"

// Marks a function that loops over many pixels. Where the toolchain can, it is compiled a second time with wider
// vectors for the processors that have them. Both give the same pixels.
// The loader chooses between them before ThreadSanitizer has started, which would crash it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define PIXEL_LOOP [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define PIXEL_LOOP
#endif

namespace glimmerdeep {

/// All four channels times share / 255, two to a multiplication.
constexpr Pixel scaled(Pixel pixel, Pixel share) {
    constexpr Pixel lanes = 0x00FF00FF;
    Pixel even = (pixel & lanes) * share + 0x00800080;
    Pixel odd = (pixel >> 8 & lanes) * share + 0x00800080;
    even += even >> 8 & lanes;
    odd += odd >> 8 & lanes;
    return (even >> 8 & lanes) | (odd & ~lanes);
}

constexpr Pixel over(Pixel top, Pixel below) { return top + scaled(below, 255 - (top >> 24)); }

constexpr Pixel premultiplied(Color color) {
    return scaled(0xFF000000 | color.red << 16 | color.green << 8 | color.blue, color.alpha);
}

constexpr Color color_of(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    if (alpha == 255) return Color::hex(pixel);
    const auto channel = [&](int shift) {
        const Pixel whole = ((pixel >> shift & 255) * 255 + alpha / 2) / std::max<Pixel>(alpha, 1);
        return static_cast<std::uint8_t>(std::min<Pixel>(whole, 255));
    };
    return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

}  // namespace glimmerdeep
