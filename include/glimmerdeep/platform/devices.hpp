// Turns keyboard and gamepad events into buttons.
#pragma once

#include <memory>
#include <string>

#include "glimmerdeep/core/input.hpp"

namespace glimmerdeep {

class Devices {
public:
    struct Requests {
        bool quit = false;
        bool toggle_fullscreen = false;
    };

    Devices();
    ~Devices();

    /// Handles every waiting event.
    Requests poll();
    /// What is held now, and what was pressed since the last call.
    InputFrame take_frame();
    /// The button's name on the device last used, in the keyboard's own layout.
    std::string label(Button button) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace glimmerdeep
