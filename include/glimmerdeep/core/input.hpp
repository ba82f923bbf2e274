// The one door that all input passes: a player, the bot and a test each give one InputFrame a tick.
#pragma once

#include <cstdint>

namespace glimmerdeep {

enum class Button : std::uint8_t { up, down, left, right, confirm, cancel, dash, auto_battle, battle_speed, overlay };
constexpr int button_count = 10;

struct Buttons {
    std::uint16_t bits = 0;

    constexpr bool has(Button button) const { return (bits >> static_cast<int>(button) & 1) != 0; }
    constexpr void add(Button button) { bits |= 1 << static_cast<int>(button); }
    constexpr bool operator==(const Buttons&) const = default;
};

struct InputFrame {
    Buttons held;
    Buttons pressed;  ///< Went down since the last tick, even if it is up again already.

    static constexpr InputFrame tap(Button button) {
        InputFrame frame;
        frame.pressed.add(button);
        return frame;
    }
    constexpr bool operator==(const InputFrame&) const = default;
};

}  // namespace glimmerdeep
