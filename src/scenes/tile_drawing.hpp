// Puts one tile's picture on a canvas, however it is flipped, stretched, turned or tinted.
#pragma once

#include "glimmerdeep/content/scenery.hpp"
#include "glimmerdeep/platform/canvas.hpp"
#include "glimmerdeep/ui/pictures.hpp"

namespace glimmerdeep {

/// The part of the map that a tile covers when it is drawn as this prop, and a pixel more for rounding.
Area area_of(const Tile& tile, const Prop& prop);
/// `camera` is the map pixel at the canvas's top left. False if it is out of view; its picture is then not loaded.
bool draw_tile(Canvas& canvas, Picture& picture, const Tile& tile, const Prop& prop, Point camera);

}  // namespace glimmerdeep
