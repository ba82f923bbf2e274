// Solves for a number: the value of one field that gives a party a wanted win rate.
#pragma once

#include "glimmerdeep/lab/simulator.hpp"
#include "glimmerdeep/lab/statistics.hpp"

namespace glimmerdeep {

struct TuningGoal {
    double win_rate = 0.5;
    double tolerance = 0.05;
    double least = 0;
    double most = 1;
    int steps_per_unit = 1;  ///< 1 for whole numbers, 100 for hundredths.
};

struct Probe {
    double value = 0;
    Measure wins;
};

struct Tuning {
    Probe nearest;
    bool meets_goal = false;
    /// The two neighbouring values that the goal lies between or, if there are none, the ends of the range.
    std::array<Probe, 2> bounds;
    bool crosses_goal = false;
};

/// Scans the range for where the win rate first crosses the goal, then closes in on it. The rate may rise or fall.
Tuning tune(const TuningGoal& goal, const std::function<Measure(double)>& win_rate_at);

/// Fights only as many of the trial's battles as it takes to see that the rate is far from the goal.
Measure win_rate_near(const Content& content, Trial trial, const TuningGoal& goal);

}  // namespace glimmerdeep
