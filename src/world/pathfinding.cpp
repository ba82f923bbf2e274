#include "glimmerdeep/world/pathfinding.hpp"

#include <array>
#include <numbers>
#include <span>
#include <tuple>
#include <utility>

namespace glimmerdeep {
namespace {

constexpr auto moves = std::to_array<Point>({{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}});

}  // namespace

std::optional<std::vector<Point>> Pathfinder::find(const CollisionGrid& grid, const PathQuery& query) {
    if (!grid.contains(query.from)) return std::nullopt;
    visits_.resize(static_cast<std::size_t>(grid.size().x) * grid.size().y);
    ++search_;

    const auto cells_left = [&](Point cell) {
        const Vec2 centre = centre_of(cell);
        return std::max(distance(centre, query.goal.nearest_to(centre)) - query.within, 0.0F) / cell_size;
    };
    // Ties are broken by place, so that every standard library's heap gives the same path.
    const auto later = [](const Lead& a, const Lead& b) {
        return std::tie(a.estimate, a.cell.y, a.cell.x) > std::tie(b.estimate, b.cell.y, b.cell.x);
    };

    visits_[grid.index_of(query.from)] = {.search = search_};
    leads_.assign(1, {.cell = query.from});
    for (int looked_at = 0; !leads_.empty() && looked_at < query.most_cells;) {
        std::ranges::pop_heap(leads_, later);
        const Point cell = leads_.back().cell;
        leads_.pop_back();
        Visit& visit = visits_[grid.index_of(cell)];
        if (std::exchange(visit.done, true)) continue;
        if (cells_left(cell) == 0) return trace_back(grid, cell);
        ++looked_at;

        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Point next = cell + moves[index];
            const bool diagonal = next.x != cell.x && next.y != cell.y;
            if (!grid.is_open(next)) continue;
            if (diagonal && !(grid.is_open({next.x, cell.y}) && grid.is_open({cell.x, next.y}))) continue;
            const float cost = visit.cost + (diagonal ? std::numbers::sqrt2_v<float> : 1);
            Visit& known = visits_[grid.index_of(next)];
            if (known.search == search_ && (known.done || known.cost <= cost)) continue;
            const float estimate = cost + cells_left(next);
            if (estimate > query.longest) continue;
            known = {search_, cost, static_cast<std::int8_t>(index)};
            leads_.push_back({estimate, next});
            std::ranges::push_heap(leads_, later);
        }
    }
    return std::nullopt;
}

std::vector<Point> Pathfinder::trace_back(const CollisionGrid& grid, Point end) const {
    std::vector<Point> path;
    for (Point cell = end; visits_[grid.index_of(cell)].arrived_by >= 0;) {
        path.push_back(cell);
        cell = cell - moves[visits_[grid.index_of(cell)].arrived_by];
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<bool> reachable_cells(const CollisionGrid& grid, const std::vector<Point>& starts) {
    std::vector<bool> reached(static_cast<std::size_t>(grid.size().x) * grid.size().y);
    std::vector<Point> frontier;
    const auto reach = [&](Point cell) {
        if (!grid.is_open(cell) || reached[grid.index_of(cell)]) return;
        reached[grid.index_of(cell)] = true;
        frontier.push_back(cell);
    };
    std::ranges::for_each(starts, reach);
    while (!frontier.empty()) {
        const Point cell = frontier.back();
        frontier.pop_back();
        for (const Point straight : std::span(moves).first(4)) reach(cell + straight);
    }
    return reached;
}

}  // namespace glimmerdeep
