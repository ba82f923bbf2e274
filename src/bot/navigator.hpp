// Walks to an object of the map with the four direction buttons, and uses it.
#pragma once

#include "glimmerdeep/core/input.hpp"
#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep {

/// In cells.
constexpr int longest_detour = 48;

class Navigator {
public:
    /// The cells to cross. A detour is short, and keeps clear of triggers, so that a chest never leads into a boss.
    std::optional<std::vector<Point>> find_way(const Field& field, const WorldState& world, const MapObject& object,
                                               bool is_detour);
    /// Nothing when there is no way.
    std::optional<InputFrame> step_toward(const Field& field, const WorldState& world, const MapObject& object,
                                          bool is_detour);
    void forget() { ticks_on_way_ = 0; }

private:
    Pathfinder pathfinder_;
    std::vector<Point> way_;  // The next cell last.
    int ticks_on_way_ = 0;
};

}  // namespace glimmerdeep
