// Shares out real time as fixed logic ticks.
#pragma once

#include <algorithm>

#include "glimmerdeep/core/time.hpp"

namespace glimmerdeep {

class Pacer {
public:
    /// How many ticks to run now. After a stall, the game drops the lost time instead of racing through it.
    int ticks_for(double elapsed_seconds) {
        constexpr double most_catch_up = 5;
        constexpr double jitter = 0.04;
        const double ticks = elapsed_seconds * ticks_per_second;
        // At 60 Hz, timer noise would otherwise give a frame with no tick and then one with two.
        owed_ = std::min(owed_ + (std::abs(ticks - 1) < jitter ? 1 : ticks), most_catch_up);
        const int due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }

    /// How far the present lies past the last tick, from 0 to 1.
    float blend() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0.5;
};

}  // namespace glimmerdeep
