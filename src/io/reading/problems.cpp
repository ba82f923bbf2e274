#include "problems.hpp"

#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"
#include "utf8.hpp"

namespace glimmerdeep {

std::string Diagnostic::headline() const {
    return fmt::format("{}:{}:{}: {}: {}", file, line, column, severity == Severity::error ? "error" : "warning",
                       message);
}

namespace loading {
namespace {

constexpr int most_suggestions = 200;
constexpr std::size_t excerpt_reach = 70;

/// The part of `line` round `offset`, over a caret.
std::string excerpt_of(std::string_view line, std::size_t offset) {
    const std::size_t first = offset > excerpt_reach ? letter_start(line, offset - excerpt_reach) : 0;
    const std::size_t last = letter_start(line, offset + excerpt_reach);
    const std::string lead = first > 0 ? "    ..." : "    ";
    const std::size_t indent = lead.size() + count_letters(line.substr(first, offset - first));
    return lead + printable(line.substr(first, last - first)) + (last < line.size() ? "...\n" : "\n") +
           std::string(indent, ' ') + '^';
}

Diagnostic locate(Place place, std::string_view text) {
    const std::string_view before = text.substr(0, place.offset);
    const std::size_t line_start = before.find_last_of("\r\n") + 1;
    const std::string_view line = text.substr(line_start, text.find_first_of("\r\n", before.size()) - line_start);
    return {.file = shown_path(place.source->path),
            .line = 1 + static_cast<int>(std::ranges::count(before, '\n')),
            .column = 1 + static_cast<int>(count_letters(before.substr(line_start))),
            .excerpt = line.empty() ? "" : excerpt_of(line, before.size() - line_start)};
}

}  // namespace

std::string shown_path(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path relative = path.lexically_relative(std::filesystem::current_path(ignored));
    return printable((relative.empty() || *relative.begin() == ".." ? path : relative).generic_string());
}

bool Problems::error(Place place, std::string message) {
    ++error_count_;
    add(Diagnostic::Severity::error, place, std::move(message));
    return false;
}

void Problems::warn(Place place, std::string message) { add(Diagnostic::Severity::warning, place, std::move(message)); }

void Problems::give_up(Place place, std::string message) {
    error(place, std::move(message));
    has_given_up_ = true;
}

std::string Problems::suggest(std::string_view word, std::span<const std::string_view> choices) const {
    return error_count_ + std::ssize(diagnostics_) < most_suggestions ? suggestion(word, choices) : "";
}

void Problems::add(Diagnostic::Severity severity, Place place, std::string message) {
    if (has_given_up_) return;
    auto& said = said_[place.source];
    const bool is_first_error = severity == Diagnostic::Severity::error && error_count_ == 1;
    if ((said.size() > most_problems_listed && !is_first_error) || !said.emplace(place.offset, message).second) return;
    Diagnostic& diagnostic = diagnostics_.emplace_back(locate(place, text_of(*place.source)));
    diagnostic.severity = severity;
    diagnostic.message = std::move(message);
    if (said.size() > most_problems_listed) diagnostic.message += " (no more of this file's problems are listed)";
}

std::string_view Problems::text_of(const Source& source) {
    if (!source.is_read) return source.given;
    if (std::exchange(quoted_, &source) != &source) quoted_text_ = read_text(source.path, map_file_limit).text;
    return quoted_text_;
}

std::vector<Diagnostic> Problems::sorted() const {
    std::vector<Diagnostic> result = diagnostics_;
    const auto essence = [](const Diagnostic& each) {
        return std::tie(each.file, each.line, each.column, each.message);
    };
    std::ranges::sort(result, {}, essence);
    result.erase(std::ranges::unique(result, {}, essence).begin(), result.end());
    return result;
}

}  // namespace loading
}  // namespace glimmerdeep
