// Where everyone stands in a battle, and where each enemy's bar goes so that it is plainly that enemy's.
#pragma once

#include <span>
#include <vector>

#include "glimmerdeep/content/battler.hpp"
#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

/// Between the turn order and the tallest list of commands.
constexpr Rect battlefield{0, 36, 640, 212};

struct Stand {
    Point feet;
    /// These two are relative to the feet.
    Rect bar;
    Rect caption;  ///< The room for a cast or a forecast.
};

Stand hero_stand(int slot, int party_size, Row row);
/// `bodies` are relative to their feet, and go from the front of the line to the back. Each enemy has a column to
/// itself, with its bar under it. Where the line is too long for that, a second rank stands behind, with bars overhead.
std::vector<Stand> enemy_stands(std::span<const Rect> bodies);

}  // namespace glimmerdeep
