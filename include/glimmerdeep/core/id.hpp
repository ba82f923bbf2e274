// Names from data files become typed indices at load, so the rules never compare strings.
#pragma once

#include <compare>
#include <cstdint>

namespace glimmerdeep {

template <class Row>
struct Id {
    static constexpr std::uint16_t none = 0xFFFF;
    std::uint16_t index = none;

    constexpr explicit operator bool() const { return index != none; }
    constexpr auto operator<=>(const Id&) const = default;
};

}  // namespace glimmerdeep
