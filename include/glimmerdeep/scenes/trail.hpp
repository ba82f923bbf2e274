// Where the leader has walked, which is where the rest of the party walks. It is only for show: no rule knows of it.
#pragma once

#include <deque>

#include "glimmerdeep/world/movement.hpp"

namespace glimmerdeep {

struct Footstep {
    Vec2 position;
    Facing facing = Facing::down;
};

class Trail {
public:
    /// Pixels along the trail from one hero to the next.
    static constexpr int gap = 26;

    /// Lines everyone up behind the leader, turning aside where something is in the way.
    Trail(const Footstep& leader, const Obstacles& obstacles);

    void follow(const Footstep& leader, const Obstacles& obstacles);
    /// `place` is 1 for the first follower. `lag` is how many pixels behind its last step the leader is drawn.
    const Footstep& step_of(int place, int lag = 0) const;
    /// Whether a follower would hide another of the party, or one of the bystanders.
    bool is_bunched(int party_size, std::span<const Vec2> bystanders) const;

private:
    /// `hand` is 1 or -1, for the side that it tries first.
    void lay(const Footstep& leader, const Obstacles& obstacles, float hand);

    Vec2 leader_;
    std::deque<Footstep> steps_;  // A pixel apart, newest first.
};

}  // namespace glimmerdeep
