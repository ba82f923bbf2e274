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
