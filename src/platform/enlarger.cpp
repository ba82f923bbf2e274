#include "enlarger.hpp"

#include "pixels.hpp"

namespace glimmerdeep {
namespace {

constexpr int run_length = 32;
static_assert(screen_width % run_length == 0);

using Run = std::span<const Pixel, run_length>;

bool differ(Run one, Run other) {
    Pixel difference = 0;
    for (int x = 0; x < run_length; ++x) difference |= one[x] ^ other[x];
    return difference != 0;
}

template <class Scale>
void enlarge_run(Run run, Scale scale, Pixel* __restrict to, std::ptrdiff_t stride) {
    for (int y = 0; y < scale; ++y, to += stride) {
        for (int x = 0; x < run_length; ++x) {
            for (int copy = 0; copy < scale; ++copy) to[x * scale + copy] = run[x];
        }
    }
}

}  // namespace

PIXEL_LOOP void Enlarger::enlarge(const Canvas& canvas, int scale, Pixel* to, std::ptrdiff_t stride) {
    for (int y = 0; y < screen_height; ++y, to += scale * stride) {
        for (int x = 0; x < screen_width; x += run_length) {
            const Run run = canvas.pixels().subspan(y * screen_width + x).first<run_length>();
            const std::span shown = std::span(shown_).subspan(y * screen_width + x).first<run_length>();
            if (!differ(run, shown)) continue;
            std::ranges::copy(run, shown.begin());
            // As constants, the scales of the commonest windows let the compiler use vector instructions.
            if (scale == 2) {
                enlarge_run(run, std::integral_constant<int, 2>{}, to + x * scale, stride);
            } else if (scale == 3) {
                enlarge_run(run, std::integral_constant<int, 3>{}, to + x * scale, stride);
            } else {
                enlarge_run(run, scale, to + x * scale, stride);
            }
        }
    }
}

}  // namespace glimmerdeep
