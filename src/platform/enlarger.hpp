// Scales a canvas by a whole number, on the processor. Most of a frame is usually the same as the last, and writing to
// the window's large picture is the slow part, so it writes only what has changed.
#pragma once

#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep {

class Enlarger {
public:
    /// The canvas has the screen's size. Every call is for the same scale and place, which starts out black and
    /// which nothing else draws on.
    /// `stride` is in pixels.
    void enlarge(const Canvas& canvas, int scale, Pixel* to, std::ptrdiff_t stride);

private:
    std::vector<Pixel> shown_ = std::vector<Pixel>(std::size_t{screen_width} * screen_height);
};

}  // namespace glimmerdeep
