// Points and boxes: whole numbers for pixels and cells, reals for things that move. y grows downward.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace glimmerdeep {

template <class Number>
struct Pair {
    Number x = 0;
    Number y = 0;

    constexpr Pair operator+(Pair other) const { return {x + other.x, y + other.y}; }
    constexpr Pair operator-(Pair other) const { return {x - other.x, y - other.y}; }
    constexpr Pair operator-() const { return {-x, -y}; }
    constexpr Pair operator*(Number factor) const { return {x * factor, y * factor}; }
    constexpr Pair operator/(Number divisor) const { return {x / divisor, y / divisor}; }
    constexpr Pair& operator+=(Pair other) { return *this = *this + other; }
    constexpr bool operator==(const Pair&) const = default;
};
using Point = Pair<int>;
using Vec2 = Pair<float>;

template <class Number>
struct Box {
    Number x = 0;
    Number y = 0;
    Number width = 0;
    Number height = 0;

    constexpr Number right() const { return x + width; }
    constexpr Number bottom() const { return y + height; }
    constexpr Pair<Number> corner() const { return {x, y}; }
    constexpr Pair<Number> size() const { return {width, height}; }
    constexpr Pair<Number> centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Pair<Number> at) const {
        return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
    }
    constexpr Box moved(Pair<Number> by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Box grown(Number by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr Box clipped(const Box& other) const {
        const Number left = std::max(x, other.x);
        const Number top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    /// The smallest box round both. An empty one counts for nothing.
    constexpr Box joined(const Box& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        const Number left = std::min(x, other.x);
        const Number top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    constexpr bool overlaps(const Box& other) const { return !clipped(other).empty(); }
    constexpr Pair<Number> nearest_to(Pair<Number> at) const {
        return {std::clamp(at.x, x, right()), std::clamp(at.y, y, bottom())};
    }
    constexpr bool operator==(const Box&) const = default;
};
using Rect = Box<int>;
using Area = Box<float>;

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length(Vec2 vector) { return std::sqrt(dot(vector, vector)); }
inline float distance(Vec2 a, Vec2 b) { return length(a - b); }
/// Zero for one too short to measure.
inline Vec2 normalised(Vec2 vector) { return dot(vector, vector) > 0 ? vector / length(vector) : Vec2{}; }
constexpr Vec2 mix(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }
constexpr Vec2 to_vec(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
/// For a divisor above zero.
constexpr int floor_divide(int value, int divisor) { return (value - (value < 0 ? divisor - 1 : 0)) / divisor; }
inline int rounded(float value) { return static_cast<int>(std::floor(value + 0.5F)); }
inline Point rounded(Vec2 vector) { return {rounded(vector.x), rounded(vector.y)}; }

enum class Facing : std::uint8_t { down, left, right, up };

constexpr Vec2 direction_of(Facing facing) {
    switch (facing) {
        case Facing::left:
            return {-1, 0};
        case Facing::right:
            return {1, 0};
        case Facing::up:
            return {0, -1};
        default:
            return {0, 1};
    }
}

inline Facing facing_toward(Vec2 direction) {
    if (std::abs(direction.x) >= std::abs(direction.y) && direction.x != 0) {
        return direction.x < 0 ? Facing::left : Facing::right;
    }
    return direction.y < 0 ? Facing::up : Facing::down;
}

}  // namespace glimmerdeep
