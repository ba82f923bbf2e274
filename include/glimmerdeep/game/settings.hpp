// The player's options, which belong to no one saved game.
#pragma once

#include <array>

namespace glimmerdeep {

constexpr int loudest = 10;
constexpr std::array battle_speeds{1, 2, 4};
/// Characters a second; the last is as good as instant.
constexpr std::array text_speeds{30, 60, 120, 6000};

struct Settings {
    int music_volume = 7;
    int sound_volume = 8;
    int text_speed = 60;
    int battle_speed = 1;
    bool fullscreen = false;
    bool reduced_motion = false;  ///< No screen flashes or shaking.

    bool operator==(const Settings&) const = default;
};

}  // namespace glimmerdeep
