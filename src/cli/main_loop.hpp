#pragma once

#include "glimmerdeep/io/recording.hpp"
#include "glimmerdeep/platform/devices.hpp"
#include "glimmerdeep/platform/window.hpp"
#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {

/// All that the player sees, hears and touches. It needs no data, so it can open while the data loads.
struct Console {
    Console(const std::string& title, Point window_size) : window(title, window_size) {}

    Window window;
    Audio audio;
    Devices devices{[this](Point point) { return window.to_canvas(point); }};
    Canvas canvas;
};

/// Runs the stage in the window until the player quits. With `watched` folders it reloads edited files, and keeps
/// running while an editor has the focus.
void run_main_loop(Stage& stage, Console& console, Recorder& recorder, const std::optional<DataFolders>& watched);

}  // namespace glimmerdeep
