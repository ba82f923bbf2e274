// Puts one tile's picture on a canvas, however it is flipped, stretched, turned or tinted.
#pragma once

#include "glimmerdeep/content/scenery.hpp"
#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep {

/// `camera` is the map pixel at the canvas's top left.
void draw_tile(Canvas& canvas, const Image& image, const Tile& tile, const Prop& prop, Point camera);

}  // namespace glimmerdeep
