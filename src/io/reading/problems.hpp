// Collects what is wrong, each problem with the line and column that it is about.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>

#include "glimmerdeep/io/load.hpp"
#include "source.hpp"

namespace glimmerdeep::loading {

constexpr std::size_t most_problems_listed = 100;  ///< For one file.

/// Relative to the working directory if it lies there, so that an editor can jump to it.
std::string shown_path(const std::filesystem::path& path);

class Problems {
public:
    /// Returns false, so that a reader can end with `return problems.error(...)`.
    bool error(Place place, std::string message);
    void warn(Place place, std::string message);
    /// An error that ends the load. What follows from stopping halfway is no news, so nothing more is listed.
    void give_up(Place place, std::string message);
    bool has_given_up() const { return has_given_up_; }

    /// Like `suggestion`, until so much is wrong that searching for each slip would stall the report.
    std::string suggest(std::string_view word, std::span<const std::string_view> choices) const;

    /// As it was written. It lasts until the next call.
    std::string_view text_of(const Source& source);

    int error_count() const { return error_count_; }
    /// File by file, from the top down, and each problem once.
    std::vector<Diagnostic> sorted() const;

private:
    void add(Diagnostic::Severity severity, Place place, std::string message);

    std::vector<Diagnostic> diagnostics_;
    std::map<const Source*, std::set<std::pair<std::uint32_t, std::string>>> said_;
    int error_count_ = 0;
    bool has_given_up_ = false;
    const Source* quoted_ = nullptr;
    std::string quoted_text_;
};

}  // namespace glimmerdeep::loading
