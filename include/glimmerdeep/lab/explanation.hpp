// Puts a mind's reasoning into words for a designer.
#pragma once

#include <string>
#include <vector>

#include "glimmerdeep/battle/ai_controller.hpp"

namespace glimmerdeep {

struct Explanation {
    std::string mind;  ///< "action patterns", "tactics (healer)"
    std::vector<LikelyCommand> commands;
    std::vector<std::string> reasons;
};

/// For a living battler, as things stand.
Explanation explanation_of(const Battle& battle, Seat seat);

}  // namespace glimmerdeep
