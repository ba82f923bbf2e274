#include "glimmerdeep/lab/tuner.hpp"

#include <map>

namespace glimmerdeep {
namespace {

constexpr int scan_points = 7;

/// Values are counted in steps from the start of the range, and each is tried once.
class Search {
public:
    Search(const TuningGoal& goal, const std::function<Measure(double)>& win_rate_at)
        : goal_(goal), win_rate_at_(win_rate_at) {}

    Tuning run() {
        const std::int64_t last = std::llround((goal_.most - goal_.least) * goal_.steps_per_unit);
        std::int64_t low = 0;
        for (int point = 1; point <= scan_points; ++point) {
            // Ranges are wide and answers small, so the points spread out as they go.
            const std::int64_t high = std::llround(std::pow(last + 1, 1.0 * point / scan_points)) - 1;
            if (is_above(low) != is_above(high)) return close_in(low, high);
            low = high;
        }
        const auto by_miss = [&](const auto& entry) { return miss_of(entry.second); };
        return result(std::ranges::min_element(probes_, {}, by_miss)->second, 0, last);
    }

private:
    const Probe& at(std::int64_t step) {
        const double value =
            (std::round(goal_.least * goal_.steps_per_unit) + static_cast<double>(step)) / goal_.steps_per_unit;
        if (!probes_.contains(step)) probes_[step] = {value, win_rate_at_(value)};
        return probes_[step];
    }
    bool is_above(std::int64_t step) { return at(step).wins.value >= goal_.win_rate; }
    double miss_of(const Probe& probe) const { return std::abs(probe.wins.value - goal_.win_rate); }

    Tuning close_in(std::int64_t low, std::int64_t high) {
        while (high - low > 1) {
            const std::int64_t middle = (low + high) / 2;
            (is_above(middle) == is_above(low) ? low : high) = middle;
        }
        return result(miss_of(at(low)) <= miss_of(at(high)) ? at(low) : at(high), low, high);
    }

    Tuning result(const Probe& nearest, std::int64_t low, std::int64_t high) {
        return {nearest, miss_of(nearest) <= goal_.tolerance, {at(low), at(high)}, is_above(low) != is_above(high)};
    }

    const TuningGoal& goal_;
    const std::function<Measure(double)>& win_rate_at_;
    std::map<std::int64_t, Probe> probes_;
};

}  // namespace

Tuning tune(const TuningGoal& goal, const std::function<Measure(double)>& win_rate_at) {
    return Search(goal, win_rate_at).run();
}

Measure win_rate_near(const Content& content, Trial trial, const TuningGoal& goal) {
    const std::int64_t most = trial.battles;
    for (trial.battles = std::min<std::int64_t>(most, std::max<std::int64_t>(most / 16, 25));;
         trial.battles = std::min(most, trial.battles * 4)) {
        const Measure wins = share_of(simulate(content, trial).wins, trial.battles);
        const bool is_far = wins.low > goal.win_rate + goal.tolerance || wins.high < goal.win_rate - goal.tolerance;
        if (is_far || trial.battles == most) return wins;
    }
}

}  // namespace glimmerdeep
