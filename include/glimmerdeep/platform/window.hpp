// Shows a canvas at the largest whole-number scale that fits.
#pragma once

#include <memory>
#include <string>

#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep {

class Window {
public:
    /// Throws std::runtime_error when there is no display.
    Window(const std::string& title, Point size);
    ~Window();

    void set_icon(const std::filesystem::path& file);
    void set_fullscreen(bool fullscreen);
    void present(const Canvas& canvas);
    /// From the window's points to the pixels of a canvas of the screen's size.
    Point to_canvas(Point point) const;
    /// How often `present` is worth calling: the display's rate with a GPU, 60 without.
    int frames_per_second() const;
    bool has_vsync() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

/// Where a canvas goes in a window of this size.
Rect letterbox(Point canvas, Point window);

}  // namespace glimmerdeep
