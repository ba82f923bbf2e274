#pragma once

#include <iosfwd>
#include <span>

#include "glimmerdeep/io/load.hpp"

namespace glimmerdeep {

/// Each one as its headline, with the line and a caret under it.
void print_diagnostics(std::ostream& stream, std::span<const Diagnostic> diagnostics);

}  // namespace glimmerdeep
