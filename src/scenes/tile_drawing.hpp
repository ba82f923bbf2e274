// Puts one tile's picture on a canvas, however it is flipped, stretched, turned or tinted.
#pragma once

#include "glimmerdeep/scenes/scenery_painter.hpp"

namespace glimmerdeep {

/// The part of the map that a tile covers when it is drawn as this prop, and a pixel more for rounding.
Area area_of(const Tile& tile, const Prop& prop);
/// The picture is not loaded if the tile is out of view.
void draw_tile(const Viewport& view, Picture& picture, const Tile& tile, const Prop& prop);

}  // namespace glimmerdeep
