// Where feet and sight can pass, in cells of half a tile. Everything outside the map is wall.
#pragma once

#include <vector>

#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

constexpr int tile_size = 32;
constexpr int cell_size = 16;

/// `low` (water, a fence) stops feet but not sight or arrows.
enum class Cell : std::uint8_t { open, low, wall };

inline Point cell_at(Vec2 position) {
    return {static_cast<int>(std::floor(position.x / cell_size)), static_cast<int>(std::floor(position.y / cell_size))};
}
constexpr Vec2 centre_of(Point cell) { return (to_vec(cell) + Vec2{0.5F, 0.5F}) * cell_size; }

class CollisionGrid {
public:
    CollisionGrid() = default;
    explicit CollisionGrid(Point size) : size_(size), cells_(static_cast<std::size_t>(size.x) * size.y) {}

    /// Raises every cell whose centre lies in `area` (pixels) to at least `kind`.
    void block(const Area& area, Cell kind);

    Point size() const { return size_; }
    bool contains(Point cell) const { return Rect{0, 0, size_.x, size_.y}.contains(cell); }
    int index_of(Point cell) const { return cell.y * size_.x + cell.x; }
    Cell at(Point cell) const { return contains(cell) ? cells_[index_of(cell)] : Cell::wall; }
    bool is_open(Point cell) const { return at(cell) == Cell::open; }

private:
    Point size_;
    std::vector<Cell> cells_;
};

}  // namespace glimmerdeep
