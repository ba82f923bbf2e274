// A JSON tree in which every key and value knows where it was written, and doubled keys are kept.
#pragma once

#include "problems.hpp"

namespace glimmerdeep::loading {

constexpr int nesting_limit = 64;
constexpr int value_limit = 1'000'000;

struct Json {
    enum class Type : std::uint8_t { null, boolean, number, text, list, object };

    Type type = Type::null;
    Place place;
    std::string key;  ///< For a member of an object.
    Place key_place;
    double number = 0;  ///< 0 or 1 for a boolean.
    std::string text;
    std::vector<Json> items;           ///< Of a list, or the members of an object.
    std::vector<std::uint32_t> cells;  ///< The tile numbers of a list called "data", which may be millions.

    bool is(Type wanted) const { return type == wanted; }
    /// The member whose key folds like `name`, unless it is null.
    const Json* find(std::string_view name) const;
    /// That member's text; empty if it has none.
    std::string_view text_of(std::string_view name) const;
    /// That member's items; empty if it has none.
    std::span<const Json> items_of(std::string_view name) const;
    /// Where that member's value is, or else where this is.
    Place place_of(std::string_view name) const;
    /// For messages: `20.5`, `"many"`, `a list`.
    std::string shown() const;
};

/// Reads `source.text` from `start` to its end. Comments are allowed. A syntax error is reported, and gives nothing.
std::optional<Json> parse_json(const Source& source, Problems& problems, std::size_t start = 0);

/// Lays `patch` over `base`: objects mix key by key, and anything else is replaced.
void merge(Json& base, Json patch);

}  // namespace glimmerdeep::loading
