// Places in a battle, and sets of them. A set is one word, so "the living foes in reach" costs a few instructions.
#pragma once

#include <bit>
#include <cstdint>

#include "glimmerdeep/content/ids.hpp"

namespace glimmerdeep {

/// Heroes sit at 0 to 3, enemies at 4 to 11.
using Seat = std::int8_t;
constexpr Seat no_seat = -1;
constexpr Seat first_enemy_seat = max_heroes;
constexpr int seat_count = max_heroes + max_enemies;

constexpr bool is_hero(Seat seat) { return seat < first_enemy_seat; }
/// The place in the party or the group.
constexpr int slot_of(Seat seat) { return is_hero(seat) ? seat : seat - first_enemy_seat; }

/// Iterates from the lowest seat up. Write `Seats{}` for the empty set: like an int, it has no value otherwise.
struct Seats {
    std::uint32_t bits;

    /// `no_seat` gives a bit that no real seat shares.
    static constexpr Seats of(Seat seat) { return {1U << (seat & 31)}; }
    static constexpr Seats heroes() { return {(1U << max_heroes) - 1}; }
    static constexpr Seats enemies() { return {((1U << max_enemies) - 1) << max_heroes}; }
    static constexpr Seats side_of(Seat seat) { return is_hero(seat) ? heroes() : enemies(); }

    constexpr explicit operator bool() const { return bits != 0; }
    constexpr bool contains(Seat seat) const { return static_cast<bool>(*this & of(seat)); }
    /// The set must not be empty.
    constexpr Seat first() const { return static_cast<Seat>(std::countr_zero(bits)); }
    constexpr Seats rest() const { return {bits & (bits - 1)}; }
    constexpr int size() const { return std::popcount(bits); }
    constexpr Seat operator[](int index) const { return index == 0 ? first() : rest()[index - 1]; }

    template <class Test>
    constexpr Seats where(Test test) const {
        Seats passed{};
        for (const Seat seat : *this) passed.bits |= static_cast<std::uint32_t>(test(seat)) << seat;
        return passed;
    }
    /// Ties go to the lower seat. The set must not be empty.
    template <class Measure>
    constexpr Seat least(Measure measure) const {
        Seat best = first();
        if (!rest()) return best;
        auto lowest = measure(best);
        for (const Seat seat : rest()) {
            const auto value = measure(seat);
            best = value < lowest ? seat : best;
            lowest = value < lowest ? value : lowest;
        }
        return best;
    }

    constexpr Seats operator&(Seats other) const { return {bits & other.bits}; }
    constexpr Seats operator|(Seats other) const { return {bits | other.bits}; }
    constexpr Seats operator-(Seats other) const { return {bits & ~other.bits}; }
    constexpr void add(Seat seat) { *this = *this | of(seat); }
    constexpr void remove(Seat seat) { *this = *this - of(seat); }
    constexpr bool operator==(const Seats&) const = default;

    // A set is its own iterator: what is left to visit.
    constexpr Seats begin() const { return *this; }
    static constexpr Seats end() { return {}; }
    constexpr Seat operator*() const { return first(); }
    constexpr void operator++() { *this = rest(); }
};

}  // namespace glimmerdeep
