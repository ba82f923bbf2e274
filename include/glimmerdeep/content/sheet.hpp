// How a picture is cut into animation frames: the JSON file beside a PNG.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

struct AnimationLayout {
    int row = 0;
    int frames = 1;
    float fps = 8;
    bool loop = true;
};

struct SheetLayout {
    Point frame_size;
    Point anchor;               ///< The ground point under the feet.
    std::optional<Point> face;  ///< The centre of the turn-order portrait.
    std::map<std::string, AnimationLayout, std::less<>> animations;
};

}  // namespace glimmerdeep
