// The --party option, shared by every subcommand that starts a battle.
#pragma once

#include <string>

#include "glimmerdeep/battle/hero.hpp"

namespace glimmerdeep {

/// Reads "aiden:3+bronze_sword,maren" (id:level+gear, level 1 where not given). Empty text means all the heroes of the
/// story. Throws UsageError.
Party parse_party(const Content& content, const std::string& text);

}  // namespace glimmerdeep
