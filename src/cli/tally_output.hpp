// The results of `simulate`, for people and for scripts.
#pragma once

#include "glimmerdeep/lab/simulator.hpp"

namespace glimmerdeep {

struct Simulation {
    const Content& content;
    Trial trial;
    Tally tally;
    double seconds = 0;
};

/// `baseline` is the same trial without --set, or null.
std::string simulation_text(const Simulation& result, const Simulation* baseline);
std::string simulation_json(const Simulation& result, const Simulation* baseline);

}  // namespace glimmerdeep
