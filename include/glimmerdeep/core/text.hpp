// Taking typed text apart.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>
#include <vector>

namespace glimmerdeep {

constexpr std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Empty parts count, so there is always at least one.
inline std::vector<std::string_view> parts_of(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t from = 0; from <= text.size(); from += parts.back().size() + 1) {
        parts.push_back(text.substr(from, text.find(separator, from) - from));
    }
    return parts;
}

/// Empty unless all of `text` is a decimal number that fits the type.
template <class Number>
std::optional<Number> parsed(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const bool is_read = std::from_chars(text.data(), end, number) == std::from_chars_result{end};
    return is_read ? std::optional(number) : std::nullopt;
}

/// A finite number as people type one: " 0.25", "+2" or "25 %".
inline std::optional<double> typed_number(std::string_view text) {
    text = trimmed(text);
    const bool is_percent = text.ends_with('%');
    if (is_percent) text = trimmed(text.substr(0, text.size() - 1));
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::optional<double> number = parsed<double>(text);
    if (!number || !std::isfinite(*number)) return std::nullopt;
    return is_percent ? *number / 100 : *number;
}

}  // namespace glimmerdeep
