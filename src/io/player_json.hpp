// The JSON that the game itself writes: saves, settings and recordings.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace glimmerdeep {

/// Throws FormatError, and builds nothing, unless it is JSON within the limits of nesting and size.
nlohmann::json parse_player_json(std::string_view text);
/// It never fails: bytes that are not UTF-8, as from a command line, become U+FFFD.
std::string dump_player_json(const nlohmann::json& value, int indent = -1);

}  // namespace glimmerdeep
