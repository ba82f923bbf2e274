// How a run begins. `play` and `replay` share it, so that they begin alike.
#pragma once

#include <functional>

#include "glimmerdeep/io/recording.hpp"
#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {

/// Throws UsageError for a name that the data lacks. The result puts the first scene on a stage with that data.
std::function<void(Stage&)> plan_launch(const Content& content, const Launch& launch);

}  // namespace glimmerdeep
