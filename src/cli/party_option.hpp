// The --party option, shared by every subcommand that starts a battle.
#pragma once

#include <string>

#include "glimmerdeep/battle/hero.hpp"

namespace glimmerdeep {

/// Reads "aiden:3,maren" (id:level, level 1 where not given). Empty text means the party that a new game starts with.
/// Throws UsageError.
Party parse_party(const Content& content, const std::string& text);

}  // namespace glimmerdeep
