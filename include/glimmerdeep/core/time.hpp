// Game logic advances in fixed ticks, whatever the screen's refresh rate.
#pragma once

#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

constexpr int ticks_per_second = 60;
constexpr float tick_seconds = 1.0F / ticks_per_second;

inline int ticks_in(float seconds) { return rounded(seconds * ticks_per_second); }

}  // namespace glimmerdeep
