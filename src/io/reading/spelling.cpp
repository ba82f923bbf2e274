#include "glimmerdeep/io/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <fmt/format.h>

#include "utf8.hpp"

namespace glimmerdeep {
namespace {

constexpr std::size_t longest_word = 60;
constexpr std::size_t most_choices_listed = 12;

/// Counts letters added, dropped, changed, or swapped with a neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

/// "hp" for "max_hp", or "potions_small" for "potion".
bool is_part(std::string_view typed, std::string_view choice) {
    const auto ends_match = [](std::string_view whole, std::string_view part) {
        return whole.starts_with(part) || whole.ends_with(part);
    };
    return (typed.size() >= 2 && ends_match(choice, typed)) || (choice.size() >= 4 && ends_match(typed, choice));
}

}  // namespace

std::string folded(std::string_view word) {
    std::string result;
    for (const char letter : word) {
        if (!is_separator(letter)) result += lowered(letter);
    }
    return result;
}

bool folds_alike(std::string_view a, std::string_view b) {
    for (std::size_t i = 0, j = 0;; ++i, ++j) {
        while (i < a.size() && is_separator(a[i])) ++i;
        while (j < b.size() && is_separator(b[j])) ++j;
        if (i == a.size() || j == b.size()) return i == a.size() && j == b.size();
        if (lowered(a[i]) != lowered(b[j])) return false;
    }
}

std::optional<std::string_view> closest_word(std::string_view word, std::span<const std::string_view> choices) {
    if (word.size() > longest_word) return std::nullopt;
    const std::string typed = folded(word);
    const std::size_t allowed = std::max<std::size_t>(1, typed.size() / 3);
    std::optional<std::string_view> best;
    std::size_t fewest = allowed + 2;
    for (const std::string_view choice : choices) {
        const std::string meant = folded(choice.substr(0, 2 * longest_word));
        const bool is_near = std::max(typed.size(), meant.size()) - std::min(typed.size(), meant.size()) <= allowed;
        const std::size_t slips = is_near ? slips_between(typed, meant) : allowed + 1;
        if (slips > allowed && !is_part(typed, meant)) continue;
        if (const std::size_t cost = std::min(slips, allowed + 1); cost < fewest) {
            fewest = cost;
            best = choice;
        }
    }
    return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
    if (const auto meant = closest_word(word, choices)) return "; did you mean " + in_quotes(*meant) + "?";
    if (choices.empty() || choices.size() > most_choices_listed) return "";
    return fmt::format("; choose from {}", fmt::join(choices, ", "));
}

std::string in_quotes(std::string_view text) {
    const std::string_view shown = text.substr(0, loading::letter_start(text, longest_word));
    return '"' + loading::printable(shown) + (shown.size() < text.size() ? "...\"" : "\"");
}

}  // namespace glimmerdeep
