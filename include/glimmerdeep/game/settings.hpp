// The player's options, which belong to no one saved game.
#pragma once

#include <array>

#include "glimmerdeep/core/input.hpp"

namespace glimmerdeep {

constexpr int loudest = 10;
inline constexpr std::array battle_speeds{1, 2, 4};
/// Characters a second; the last is as good as instant.
inline constexpr std::array text_speeds{30, 60, 120, 6000};

/// Percent: at 200 each step counts twice.
inline constexpr std::array encounter_rates{0, 50, 100, 150, 200};

enum class Difficulty : std::uint8_t { gentle, normal, fierce };

struct Settings {
    int encounter_rate = 100;
    Difficulty difficulty = Difficulty::normal;
    int music_volume = 7;
    int sound_volume = 8;
    int text_speed = 60;
    int battle_speed = 1;
    bool fullscreen = false;
    bool reduced_motion = false;  ///< No screen flashes or shaking.
    Bindings bindings;

    bool operator==(const Settings&) const = default;
};

}  // namespace glimmerdeep
