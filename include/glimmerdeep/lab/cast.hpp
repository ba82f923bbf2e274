#pragma once

#include "glimmerdeep/battle/hero.hpp"

namespace glimmerdeep {

/// The heroes that a new game starts with, then those that events bring in while there is room; all at level 1.
Party whole_cast(const Content& content);

}  // namespace glimmerdeep
