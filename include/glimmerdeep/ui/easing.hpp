// Shapes for motion. Each takes progress, holds it to 0..1, and gives a share of the way.
#pragma once

#include <algorithm>

namespace glimmerdeep {

constexpr float progress(float elapsed, float duration) { return std::clamp(elapsed / duration, 0.0F, 1.0F); }

constexpr float ease_out(float share) {
    const float left = 1 - std::clamp(share, 0.0F, 1.0F);
    return 1 - left * left * left;
}

constexpr float ease_in_out(float share) {
    const float held = std::clamp(share, 0.0F, 1.0F);
    return held * held * (3 - 2 * held);
}

/// Up to 1 at the middle, and back to 0.
constexpr float arc(float share) {
    const float held = std::clamp(share, 0.0F, 1.0F);
    return 4 * held * (1 - held);
}

/// Rises over `edge`, holds at 1, and falls over the last `edge` of `duration`.
constexpr float fade_in_and_out(float elapsed, float duration, float edge) {
    return std::min(progress(elapsed, edge), progress(duration - elapsed, edge));
}

}  // namespace glimmerdeep
