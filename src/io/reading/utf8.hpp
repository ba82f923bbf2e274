// What messages need to know about UTF-8.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace glimmerdeep::loading {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool starts_letter(char byte) { return (byte & 0xC0) != 0x80; }

inline std::size_t count_letters(std::string_view text) { return std::ranges::count_if(text, starts_letter); }

bool is_utf8(std::string_view text);

/// The nearest place at or before `offset` where `text` can be cut.
inline std::size_t letter_start(std::string_view text, std::size_t offset) {
    if (offset >= text.size()) return text.size();
    while (offset > 0 && !starts_letter(text[offset])) --offset;
    return offset;
}

/// Control characters become spaces, so that a file's text cannot steer a terminal.
inline std::string printable(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(
        result, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return result;
}

}  // namespace glimmerdeep::loading
