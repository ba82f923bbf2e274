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

    static constexpr Seats heroes() { return Seats((1U << max_heroes) - 1); }
    static constexpr Seats enemies() { return Seats(((1U << max_enemies) - 1) << max_heroes); }
    static constexpr Seats side_of(Seat seat) { return is_hero(seat) ? heroes() : enemies(); }
};

/// Remembers who answers to each of the first few ids of a kind, such as who has each status.
template <class Key, int Size>
class SeatIndex {
public:
    void add(Key key, Seat seat) {
        if (key.index < Size) sets_[key.index] |= Seats::of(seat).bits();
    }
    void forget(Seat seat) {
        const auto others = static_cast<std::uint16_t>(~Seats::of(seat).bits());
        for (std::uint16_t& set : sets_) set &= others;
    }
    /// Those of `seats` that answer to `key`. For an id beyond the index, `test` asks each of them.
    template <class Test>
    Seats among(Seats seats, Key key, Test test) const {
        return key.index < Size ? seats & Seats(sets_[key.index]) : seats.where(test);
    }

private:
    std::array<std::uint16_t, Size> sets_{};
};

}  // namespace glimmerdeep
