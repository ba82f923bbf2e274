#include "glimmerdeep/content/collision_grid.hpp"

namespace glimmerdeep {

void CollisionGrid::block(const Area& area, Cell kind) {
    const Area inside =
        area.clipped({0, 0, static_cast<float>(size_.x * cell_size), static_cast<float>(size_.y * cell_size)});
    if (inside.empty()) return;
    const Point first = cell_at(inside.corner());
    const Point last = cell_at(inside.corner() + inside.size());
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (!inside.contains(centre_of({x, y}))) continue;
            Cell& cell = cells_[index_of({x, y})];
            cell = std::max(cell, kind);
        }
    }
}

}  // namespace glimmerdeep
