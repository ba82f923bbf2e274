// A set of numbers from 0 to 31 in one word, so that "the living foes in reach" costs a few instructions.
#pragma once

#include <bit>
#include <cstdint>

namespace glimmerdeep {

/// `Set` derives from this, so that sets of different things do not mix. It iterates from the lowest member up.
template <class Set>
class SmallSet {
public:
    static constexpr int capacity = 32;

    /// Write `{}` for the empty set: like an int, it has no value otherwise.
    SmallSet() = default;
    constexpr explicit SmallSet(std::uint32_t bits) : bits_(bits) {}
    /// -1 stands for 31.
    static constexpr Set of(int member) { return Set(1U << (member & 31)); }

    constexpr std::uint32_t bits() const { return bits_; }
    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool contains(int member) const { return (bits_ >> (member & 31) & 1U) != 0; }
    /// The set must not be empty.
    constexpr int first() const { return std::countr_zero(bits_); }
    constexpr Set rest() const { return Set(bits_ & (bits_ - 1)); }
    /// The length of this loop does not depend on `index`, so a random index costs no mispredicted branch.
    constexpr int operator[](int index) const {
        Set from = begin();
        for (Set left = rest(); left; ++left) from = index-- > 0 ? left : from;
        return from.first();
    }

    /// The set or nothing, without a branch.
    constexpr Set only_if(bool holds) const { return Set(bits_ & (0U - holds)); }
    template <class Test>
    constexpr Set where(Test test) const {
        std::uint32_t passed = 0;
        for (const int member : *this) passed |= static_cast<std::uint32_t>(test(member)) << member;
        return Set(passed);
    }
    /// Ties go to the lower member. The set must not be empty.
    template <class Measure>
    constexpr int least(Measure measure) const {
        int best = first();
        if (!rest()) return best;
        auto lowest = measure(best);
        for (const int member : rest()) {
            const auto value = measure(member);
            best = value < lowest ? member : best;
            lowest = value < lowest ? value : lowest;
        }
        return best;
    }

    constexpr Set operator&(Set other) const { return Set(bits_ & other.bits_); }
    constexpr Set operator|(Set other) const { return Set(bits_ | other.bits_); }
    constexpr Set operator-(Set other) const { return Set(bits_ & ~other.bits_); }
    constexpr void add(int member) { bits_ |= of(member).bits_; }
    constexpr void remove(int member) { bits_ &= ~of(member).bits_; }
    constexpr void toggle(int member) { bits_ ^= of(member).bits_; }
    constexpr void set(int member, bool is_in) { is_in ? add(member) : remove(member); }
    constexpr bool operator==(const SmallSet&) const = default;

    // A set is its own iterator: what is left to visit.
    constexpr Set begin() const { return Set(bits_); }
    static constexpr Set end() { return Set(0); }
    constexpr int operator*() const { return first(); }
    constexpr void operator++() { bits_ &= bits_ - 1; }

private:
    std::uint32_t bits_;
};

}  // namespace glimmerdeep
