// A* over the collision grid, in eight directions, never cutting a corner.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "glimmerdeep/content/collision_grid.hpp"

namespace glimmerdeep {

struct PathQuery {
    Point from;
    Area goal;         ///< In pixels.
    float within = 0;  ///< The path ends at the first cell whose centre is this close to the goal.
    int most_cells = std::numeric_limits<int>::max();   ///< Gives up after looking at this many.
    float longest = std::numeric_limits<float>::max();  ///< In cells. A longer way counts as none.
};

/// Keeps its working memory between searches, so that a short search is cheap on any size of map.
class Pathfinder {
public:
    /// The cells to walk through after `from`; nothing if there is no way.
    std::optional<std::vector<Point>> find(const CollisionGrid& grid, const PathQuery& query);

private:
    struct Visit {
        std::uint32_t search = 0;
        float cost = 0;
        std::int8_t arrived_by = -1;
        bool done = false;
    };
    struct Lead {
        float estimate = 0;
        Point cell;
    };

    std::vector<Point> trace_back(const CollisionGrid& grid, Point end) const;

    std::vector<Visit> visits_;
    std::vector<Lead> leads_;
    std::uint32_t search_ = 0;
};

/// Whether each cell, by its index, can be walked to from any of `starts`.
std::vector<bool> reachable_cells(const CollisionGrid& grid, const std::vector<Point>& starts);

}  // namespace glimmerdeep
