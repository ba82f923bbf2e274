// The JSON that the game itself writes: saves, settings and recordings.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "glimmerdeep/io/save_format.hpp"

namespace glimmerdeep {

/// Throws FormatError, and builds nothing, unless it is JSON within the limits of nesting and size.
nlohmann::json parse_player_json(std::string_view text);
/// It never fails: bytes that are not UTF-8, as from a command line, become U+FFFD.
std::string dump_player_json(const nlohmann::json& value, int indent = -1);

/// Throws FormatError, as do the readers below.
[[noreturn]] void refuse_value(const nlohmann::json& value);

template <class Number>
Number bounded(const nlohmann::json& value, Number least, Number most) {
    bool fits = false;
    if constexpr (std::is_integral_v<Number>) {
        const auto holds = [&](auto whole) { return !std::cmp_less(whole, least) && !std::cmp_greater(whole, most); };
        fits = value.is_number_unsigned() ? holds(value.get<std::uint64_t>())
                                          : value.is_number_integer() && holds(value.get<std::int64_t>());
    } else {
        fits = value.is_number() && value.get<double>() >= least && value.get<double>() <= most;
    }
    if (!fits) refuse_value(value);
    return value.get<Number>();
}

const char* word_for(const auto& words, auto value) { return words.at(static_cast<std::size_t>(value)); }

template <class Enum>
Enum from_word(const auto& words, const nlohmann::json& value) {
    const auto found = std::ranges::find(words, value.get<std::string>());
    if (found == words.end()) refuse_value(value);
    return static_cast<Enum>(found - words.begin());
}

/// Parses, checks the version and reads, with every failure as a FormatError.
auto decode_versioned(std::string_view text, int newest_version, auto read) {
    try {
        const nlohmann::json root = parse_player_json(text);
        if (bounded(root.at("version"), 1, INT32_MAX) > newest_version) {
            throw FormatError(FormatError::Cause::newer_version, "it comes from a newer version of the game");
        }
        return read(root);
    } catch (const nlohmann::json::exception& error) {
        throw FormatError(FormatError::Cause::damaged, error.what());
    }
}

}  // namespace glimmerdeep
