// One tick's input as scenes want it: presses, key repeat for menus, and a direction for walking.
#pragma once

#include <array>

#include "glimmerdeep/core/geometry.hpp"
#include "glimmerdeep/core/input.hpp"

namespace glimmerdeep {

class Controls {
public:
    void advance(InputFrame frame);

    bool pressed(Button button) const { return frame_.pressed.has(button); }
    bool held(Button button) const { return frame_.held.has(button) || pressed(button); }
    /// Any of the ways to say "next": confirm, cancel or a click.
    bool goes_on() const { return pressed(Button::confirm) || pressed(Button::cancel) || clicked(); }
    std::optional<Point> mouse() const { return frame_.mouse; }
    bool clicked() const { return frame_.clicked; }
    std::optional<Control> control() const { return frame_.control; }
    /// Each of x and y is -1, 0 or 1.
    Point direction() const;
    /// The direction pressed on this tick, or held long enough to repeat.
    Point nudge() const;

private:
    bool repeats(Button button) const;

    InputFrame frame_;
    std::array<int, button_count> held_ticks_{};
};

}  // namespace glimmerdeep
