// Shows a canvas at the largest whole-number scale that fits.
#pragma once

#include <memory>
#include <string>

#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep {

class Window {
public:
    /// Who scales the canvas: SDL's renderer, on the GPU and with vsync, or the processor.
    enum class Path : std::uint8_t { renderer, software };
    static Path best_path();

    /// Throws std::runtime_error when there is no display.
    Window(const std::string& title, Point size, Path path = best_path());
    ~Window();

    void set_icon(const Image& icon);
    void set_fullscreen(bool fullscreen);
    void present(const Canvas& canvas);
    /// For when the graphics device has lost its textures.
    void recover_from_reset();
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
