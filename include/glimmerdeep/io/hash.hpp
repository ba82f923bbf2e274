#pragma once

#include <cstdint>
#include <string_view>

namespace glimmerdeep {

/// A CRC-32, which is the same on every system.
std::uint32_t hash_of(std::string_view text, std::uint32_t so_far = 0);

}  // namespace glimmerdeep
