#include "glimmerdeep/io/hash.hpp"

#include <zlib.h>

namespace glimmerdeep {

std::uint32_t hash_of(std::string_view text, std::uint32_t so_far) {
    return static_cast<std::uint32_t>(crc32_z(so_far, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

}  // namespace glimmerdeep
