#include "glimmerdeep/scenes/trail.hpp"

#include <utility>

#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep {

Trail::Trail(const Footstep& leader, const Obstacles& obstacles) : leader_(leader.position) {
    lay(leader, obstacles, 1);
    // In a corner, one way round leads back past the leader.
    if (is_bunched(max_heroes, {})) lay(leader, obstacles, -1);
}

void Trail::lay(const Footstep& leader, const Obstacles& obstacles, float hand) {
    steps_.clear();
    Vec2 place = leader.position;
    Vec2 away = -direction_of(leader.facing);
    for (int step = 0; step <= gap * (max_heroes - 1); ++step) {
        steps_.push_back({place, leader.facing});
        for (const Vec2 direction : {away, Vec2{away.y, -away.x} * hand, Vec2{-away.y, away.x} * hand}) {
            if (!obstacles.allows(place + direction)) continue;
            away = direction;
            place += away;
            break;
        }
    }
}

void Trail::follow(const Footstep& leader, const Obstacles& obstacles) {
    // When the leader steps back, so does the whole file.
    const Vec2 before = std::exchange(leader_, leader.position);
    if (dot(leader_ - before, direction_of(leader.facing)) < 0) *this = Trail(leader, obstacles);
    while (distance(steps_.front().position, leader_) >= 1) {
        steps_.push_front({steps_.front().position + normalised(leader_ - steps_.front().position), leader.facing});
        steps_.pop_back();
    }
}

const Footstep& Trail::step_of(int place, int lag) const {
    return steps_[std::min<std::size_t>(place * gap + lag, steps_.size() - 1)];
}

bool Trail::is_bunched(int party_size, std::span<const Vec2> bystanders) const {
    for (int place = 1; place < party_size; ++place) {
        const Vec2 feet = step_of(place).position;
        for (int ahead = 0; ahead < place; ++ahead) {
            if (distance(feet, step_of(ahead).position) < gap / 2.0F) return true;
        }
        if (std::ranges::any_of(bystanders, [&](Vec2 other) { return crowd_each_other(feet, other); })) return true;
    }
    return false;
}

}  // namespace glimmerdeep
