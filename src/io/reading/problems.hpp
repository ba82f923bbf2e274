// Collects what is wrong, each problem with the line and column that it is about.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>

#include "glimmerdeep/io/load.hpp"

namespace glimmerdeep::loading {

constexpr std::size_t most_problems_listed = 100;  ///< For one file.

struct Source {
    std::filesystem::path path;
    std::string text;
};

struct Place {
    const Source* source = nullptr;
    std::uint32_t offset = 0;
};

/// Relative to the working directory if it lies there, so that an editor can jump to it.
std::string shown_path(const std::filesystem::path& path);

class Problems {
public:
    /// Returns false, so that a reader can end with `return problems.error(...)`.
    bool error(Place place, std::string message);
    void warn(Place place, std::string message);

    /// Like `suggestion`, until so much is wrong that searching for each slip would stall the report.
    std::string suggest(std::string_view word, std::span<const std::string_view> choices) const;

    void take_from(const Problems& other);

    int error_count() const { return error_count_; }
    /// File by file, from the top down, and each problem once.
    std::vector<Diagnostic> sorted() const;

private:
    void add(Diagnostic::Severity severity, Place place, std::string message);

    std::vector<Diagnostic> diagnostics_;
    std::map<const Source*, std::set<std::pair<std::uint32_t, std::string>>> said_;
    int error_count_ = 0;
};

}  // namespace glimmerdeep::loading
