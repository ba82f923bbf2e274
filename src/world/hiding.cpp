#include "hiding.hpp"

#include "glimmerdeep/world/sight.hpp"

namespace glimmerdeep {
namespace {

constexpr float cover_range = 10 * tile_size;

/// Higher is better.
float cover_score(const CollisionGrid& grid, const Monster& seeker, Vec2 spot, CoverChoice choice) {
    const float nearness = -distance(spot, seeker.position);
    switch (choice) {
        case CoverChoice::farthest:
            return distance(spot, seeker.hero_last_at);
        case CoverChoice::best_blocking:
            return nearness + (can_see(grid, seeker.hero_last_at, spot) ? 0 : 2 * cover_range);
        default:
            return nearness;
    }
}

}  // namespace

std::optional<Vec2> choose_cover(const CollisionGrid& grid, const std::vector<Vec2>& spots,
                                 const std::vector<Monster>& monsters, const Monster& seeker, CoverChoice choice) {
    std::optional<Vec2> best;
    float best_score = 0;
    for (const Vec2 spot : spots) {
        if (distance(spot, seeker.position) > cover_range) continue;
        const float score = cover_score(grid, seeker, spot, choice);
        if (best && score <= best_score) continue;
        if (std::ranges::any_of(monsters,
                                [&](const Monster& other) { return &other != &seeker && other.cover == spot; }))
            continue;
        best = spot;
        best_score = score;
    }
    return best;
}

std::optional<Vec2> choose_escape(const CollisionGrid& grid, const Monster& runner) {
    const Vec2 away = runner.position - runner.hero_last_at;
    std::optional<Vec2> best;
    float best_gap = length(away) + 2;
    for (const float run : {3.0F * tile_size, 1.0F * tile_size}) {
        for (int y = -2; y <= 2; ++y) {
            for (int x = -2; x <= 2; ++x) {
                if (std::max(std::abs(x), std::abs(y)) != 2) continue;
                const Vec2 direction = normalised(to_vec({x, y}));
                const Vec2 place = runner.position + direction * run;
                const float gap = distance(place, runner.hero_last_at);
                const bool passes_hero = dot(direction, normalised(away)) < -0.3F;
                if (gap <= best_gap || passes_hero || !can_walk_straight(grid, runner.position, place)) continue;
                best = place;
                best_gap = gap;
            }
        }
    }
    return best;
}

}  // namespace glimmerdeep
