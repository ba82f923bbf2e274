// Zobrist hashing, as in chess engines: every fact has a random number, its mark, and a state is known by the XOR of
// the marks of its facts. So one XOR follows a fact as it comes or goes.
#pragma once

#include "glimmerdeep/battle/seats.hpp"
#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {

using Marks = std::uint64_t;

enum class Fact : std::uint8_t {
    acting,
    living,
    enemy_seated,
    enemy_fled,
    back_row,
    bearing,
    bearing_most,
    pattern_spent,
    hindrances,
    seen_afresh,
    count
};

/// `detail` is the id, the place or the set of seats that the fact is about, if any.
constexpr Marks mark_of(Fact fact, Seat seat = 0, unsigned detail = 0) {
    static_assert(static_cast<int>(Fact::count) <= 16 && seat_count <= 16);
    return Random{detail << 8 | seat << 4 | static_cast<unsigned>(fact)}.next();
}

/// Worked out beforehand, as every battle has its deaths.
constexpr auto marks_of_living = [] {
    std::array<Marks, seat_count> marks{};
    for (Seat seat = 0; seat < seat_count; ++seat) marks[seat] = mark_of(Fact::living, seat);
    return marks;
}();

}  // namespace glimmerdeep
