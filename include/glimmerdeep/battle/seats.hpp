// Places in a battle, and sets of them.
#pragma once

#include <array>

#include "glimmerdeep/battle/small_set.hpp"
#include "glimmerdeep/content/ids.hpp"

namespace glimmerdeep {

/// Heroes sit at 0 to 3, enemies at 4 to 11.
using Seat = int;
constexpr Seat no_seat = -1;
constexpr Seat first_enemy_seat = max_heroes;
constexpr int seat_count = max_heroes + max_enemies;

constexpr bool is_hero(Seat seat) { return seat < first_enemy_seat; }
/// The place in the party or the group.
constexpr int slot_of(Seat seat) { return is_hero(seat) ? seat : seat - first_enemy_seat; }

struct Seats : SmallSet<Seats> {
    using SmallSet::SmallSet;

    /// Looked up, because std::popcount is a library call on plain x86-64.
    constexpr int size() const { return sizes[bits() % sizes.size()]; }

    static constexpr Seats heroes() { return Seats((1U << max_heroes) - 1); }
    static constexpr Seats enemies() { return Seats(((1U << max_enemies) - 1) << max_heroes); }
    static constexpr Seats side_of(Seat seat) { return is_hero(seat) ? heroes() : enemies(); }
    static constexpr Seats side_against(Seat seat) { return is_hero(seat) ? enemies() : heroes(); }

private:
    static constexpr auto sizes = [] {
        std::array<std::uint8_t, 1U << seat_count> counts{};
        for (std::size_t bits = 1; bits < counts.size(); ++bits) counts[bits] = counts[bits / 2] + bits % 2;
        return counts;
    }();
};

}  // namespace glimmerdeep
