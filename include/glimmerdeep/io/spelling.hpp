// How loosely typed names are matched, and what is offered when one matches nothing.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace glimmerdeep {

constexpr bool is_separator(char letter) { return letter == '_' || letter == '-' || letter == ' '; }
constexpr char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// In lower case and without `_`, `-` or spaces: "maxHP" and "max_hp" fold alike.
std::string folded(std::string_view word);
/// The first letter of that, or zero.
constexpr char folded_initial(std::string_view word) {
    for (const char letter : word) {
        if (letter >= 'a' || !is_separator(letter)) return lowered(letter);
    }
    return '\0';
}
bool folds_alike(std::string_view a, std::string_view b);
/// The same, but quick for the many pairs that differ in their first letter.
inline bool same_word(std::string_view a, std::string_view b) {
    const bool start_apart = !a.empty() && !b.empty() && a[0] != b[0] && a[0] >= 'a' && b[0] >= 'a';
    return !start_apart && (a == b || folds_alike(a, b));
}

/// The choice that `word` is most likely a slip for.
std::optional<std::string_view> closest_word(std::string_view word, std::span<const std::string_view> choices);
/// The end of a message about `word`: `; did you mean "attack"?`, or the choices if they are few, or nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

/// In double quotes, on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace glimmerdeep
