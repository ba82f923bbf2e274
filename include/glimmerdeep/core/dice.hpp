// The rolls of battles and oddment tables. A turn takes two or three, so they come from the cheapest sound generator:
// the high half of a 64-bit linear congruential one, with a multiplier from Steele and Vigna's spectral tests. Its seed
// has to be well mixed, so it is always taken from a Random.
#pragma once

#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {

class Dice {
public:
    constexpr explicit Dice(Random random) : state_(random.next()) {}

    constexpr std::uint32_t roll() {
        state_ = state_ * 0xd1342543de82ef95 + 1;
        return static_cast<std::uint32_t>(state_ >> 32);
    }
    /// 0 to count - 1.
    constexpr int below(int count) {
        return static_cast<int>(std::uint64_t{roll()} * static_cast<unsigned>(count) >> 32);
    }
    /// From 0 up to, but never, 1.
    constexpr double fraction() { return roll() * 0x1p-32; }
    constexpr bool chance(double probability) { return fraction() < probability; }

private:
    std::uint64_t state_;
};

}  // namespace glimmerdeep
