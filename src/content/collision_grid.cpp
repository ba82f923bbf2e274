#include "glimmerdeep/content/collision_grid.hpp"

namespace glimmerdeep {

void CollisionGrid::block(const Area& area, Cell kind) {
    const Area inside =
        area.clipped({0, 0, static_cast<float>(size_.x * cell_size), static_cast<float>(size_.y * cell_size)});
    if (inside.empty()) return;
    const auto next_centre = [](float pixels) { return static_cast<int>(std::ceil(pixels / cell_size - 0.5F)); };
    const Point first{next_centre(inside.x), next_centre(inside.y)};
    const Point end{next_centre(inside.right()), next_centre(inside.bottom())};
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            Cell& cell = cells_[index_of({x, y})];
            cell = std::max(cell, kind);
        }
    }
}

}  // namespace glimmerdeep
