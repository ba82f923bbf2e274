// Turns keyboard, mouse and gamepad events into one InputFrame a tick.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "glimmerdeep/core/input.hpp"

namespace glimmerdeep {

class Devices {
public:
    struct Requests {
        bool quit = false;
        bool toggle_fullscreen = false;
        bool redraw = false;
        bool graphics_were_reset = false;
    };

    /// `to_canvas` maps a point of the window to the canvas.
    explicit Devices(std::function<Point(Point)> to_canvas);
    ~Devices();

    /// Handles every waiting event.
    Requests poll(const Bindings& bindings);
    /// What is held now, and what was pressed since the last call.
    InputFrame take_frame();
    bool pad_in_use() const;
    bool has_focus() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// As printed on it: in the keyboard's own layout once there is a window.
std::string name_of(Control control);

}  // namespace glimmerdeep
