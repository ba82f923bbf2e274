// The tile numbers of a layer or chunk, in each of the ways that Tiled stores them.
#pragma once

#include "../reading/reader.hpp"

namespace glimmerdeep::loading {

/// Exactly `count` numbers from the `data` of `holder`, encoded as `layer` says. Empty once the fault is reported.
std::vector<std::uint32_t> read_cells(const Json& holder, const Json& layer, std::size_t count, Reader& reader);

}  // namespace glimmerdeep::loading
