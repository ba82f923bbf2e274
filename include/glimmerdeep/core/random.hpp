// The source of all chance in the game: SplitMix64. Its whole state is one number, so it is free to seed, copy and
// save, and unlike the standard distributions it gives the same rolls with every compiler.
#pragma once

#include <cstdint>

namespace glimmerdeep {

struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        std::uint64_t bits = state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    /// 0 to count - 1.
    constexpr int below(int count) {
        return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(count) >> 32);
    }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    /// From 0 up to, but never, 1.
    constexpr double fraction() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11)) * 0x1p-53; }
    constexpr float real(float low, float high) { return low + (high - low) * static_cast<float>(fraction()); }
    constexpr bool chance(double probability) { return fraction() < probability; }
    /// An independent generator, for a battle or a thread.
    constexpr Random fork() { return {next()}; }

    constexpr bool operator==(const Random&) const = default;
};

}  // namespace glimmerdeep
