#include "glimmerdeep/world/movement.hpp"

#include <optional>

namespace glimmerdeep {
namespace {

/// How far to the side, in pixels, a gap may be for a blocked step to seek it.
constexpr int corner_reach = 13;
/// Less for a person or a chest, whom the player may well be walking up to.
constexpr int body_reach = 4;

/// A pixel at a time, so that nothing tunnels and a body ends up close to the wall.
Vec2 advance(const Obstacles& obstacles, Vec2 from, Vec2 step) {
    const int pieces = static_cast<int>(std::ceil(length(step)));
    Vec2 reached = from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec2 next = from + step * (static_cast<float>(piece) / pieces);
        if (!obstacles.allows(next)) break;
        reached = next;
    }
    return reached;
}

Vec2 round_corner(const Obstacles& obstacles, Vec2 from, Vec2 step) {
    const Vec2 ahead = normalised(step);
    const int reach = Obstacles{obstacles.grid}.allows(from + step) ? body_reach : corner_reach;
    for (int offset = 1; offset <= reach; ++offset) {
        for (const Vec2 side : {Vec2{ahead.y, ahead.x}, Vec2{-ahead.y, -ahead.x}}) {
            const Vec2 beside = from + side * static_cast<float>(offset);
            if (obstacles.allows(beside) && obstacles.allows(beside + ahead)) {
                return advance(obstacles, from, side * std::min(length(step), static_cast<float>(offset)));
            }
        }
    }
    return from;
}

}  // namespace

bool Obstacles::allows(Vec2 position) const {
    const Area body = body_at(position);
    const Point first = cell_at(body.corner());
    const Point last = cell_at(body.corner() + body.size());
    return grid.is_open(first) && grid.is_open(last) && grid.is_open({first.x, last.y}) &&
           grid.is_open({last.x, first.y}) &&
           std::ranges::none_of(bodies, [&](const Area& other) { return other.overlaps(body); });
}

Vec2 slide(const Obstacles& obstacles, Vec2 from, Vec2 step) {
    const Vec2 reached = advance(obstacles, advance(obstacles, from, {step.x, 0}), {0, step.y});
    const bool is_straight = (step.x == 0) != (step.y == 0);
    return reached == from && is_straight ? round_corner(obstacles, from, step) : reached;
}

Vec2 nearest_standing_room(const Obstacles& obstacles, Vec2 position) {
    if (obstacles.allows(position)) return position;
    std::optional<Vec2> best;
    for (int y = 0; y < obstacles.grid.size().y; ++y) {
        for (int x = 0; x < obstacles.grid.size().x; ++x) {
            const Vec2 place = centre_of({x, y});
            if ((!best || distance(place, position) < distance(*best, position)) && obstacles.allows(place))
                best = place;
        }
    }
    return best.value_or(position);
}

}  // namespace glimmerdeep
