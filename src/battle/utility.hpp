#pragma once

#include <vector>

#include "glimmerdeep/battle/ai_controller.hpp"

namespace glimmerdeep {

/// The chances of all that `best_scored` could answer; empty if no skill is usable.
std::vector<LikelyCommand> scored_commands(const Battle& battle, Seat seat, Thoughts thoughts);

/// For each score, the chance that it is the highest once up to `noise` is added to every one. Without noise, the
/// first of equals wins.
std::vector<double> chances_to_win(const std::vector<double>& scores, double noise);

}  // namespace glimmerdeep
