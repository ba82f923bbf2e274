// The one door that all input passes: a player, the bot and a test each give one InputFrame a tick.
#pragma once

#include <array>
#include <optional>

#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

enum class Button : std::uint8_t { up, down, left, right, confirm, cancel, dash, auto_battle, battle_speed, overlay };
constexpr int button_count = 10;

struct Buttons {
    std::uint16_t bits = 0;

    constexpr bool has(Button button) const { return (bits >> static_cast<int>(button) & 1) != 0; }
    constexpr void add(Button button) { bits |= 1 << static_cast<int>(button); }
    constexpr bool operator==(const Buttons&) const = default;
};

/// A key, as its USB usage number, or a pad button, in SDL's numbering.
struct Control {
    static constexpr int highest_number = 511;

    bool on_pad = false;
    int number = 0;

    constexpr bool operator==(const Control&) const = default;
};

/// Each button's own key and pad button. The arrows, Enter and Escape always work too, so nobody can lock themselves
/// out.
struct Bindings {
    static constexpr int unbound = -1;

    std::array<int, button_count> keys{26, 22, 4, 7, 29, 27, 225, 20, 8, 60};    // W S A D Z X Shift Q E F3
    std::array<int, button_count> pad{11, 12, 13, 14, 0, 1, 2, 3, 10, unbound};  // The d-pad, A B X Y RB

    constexpr Control of(Button button, bool on_pad) const {
        return {on_pad, (on_pad ? pad : keys)[static_cast<int>(button)]};
    }
    /// A button that had this control gets the one that it replaces.
    constexpr void bind(Button button, Control control) {
        std::array<int, button_count>& numbers = control.on_pad ? pad : keys;
        const int replaced = numbers[static_cast<int>(button)];
        std::ranges::replace(numbers, control.number, replaced);
        numbers[static_cast<int>(button)] = control.number;
    }
    constexpr bool operator==(const Bindings&) const = default;
};

struct InputFrame {
    Buttons held;
    Buttons pressed;             ///< Went down since the last tick, even if it is up again already.
    std::optional<Point> mouse;  ///< On the canvas, if it moved or clicked.
    bool clicked = false;
    int scroll = 0;                  ///< The wheel: -1 up, 1 down.
    std::optional<Control> control;  ///< The bindable key or pad button that went down.

    static constexpr InputFrame tap(Button button) {
        InputFrame frame;
        frame.pressed.add(button);
        return frame;
    }
    constexpr bool operator==(const InputFrame&) const = default;
};

}  // namespace glimmerdeep
