// Turns a name typed on the command line into an id.
#pragma once

#include "glimmerdeep/content/table.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "subcommand.hpp"

namespace glimmerdeep {

/// Throws a UsageError like `unknown encounter "cave_bat"; did you mean "cave_bats"?`.
template <class Row>
Id<Row> find_or_refuse(const Table<Row>& table, std::string_view name, std::string_view noun) {
    if (const Id<Row> id = table.find(name)) return id;
    std::vector<std::string_view> ids;
    for (const Row& row : table) ids.emplace_back(row.id);
    throw UsageError("unknown " + std::string(noun) + " " + in_quotes(name) + suggestion(name, ids));
}

}  // namespace glimmerdeep
