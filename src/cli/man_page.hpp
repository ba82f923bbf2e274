#pragma once

#include <span>

#include "subcommand.hpp"

namespace glimmerdeep {

/// glimmerdeep(6) in roff, from the same texts as --help.
std::string man_page(std::string_view about, std::span<const Subcommand::Description> subcommands);

}  // namespace glimmerdeep
