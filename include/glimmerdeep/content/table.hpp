// All rows of one kind of data, reached by index in the rules and by name at the edges.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "glimmerdeep/core/id.hpp"

namespace glimmerdeep {

template <class Row>
class Table {
public:
    /// A new `row.id` adds a row; a known one replaces it and keeps its index.
    Id<Row> put(Row row) {
        const auto [entry, is_new] = by_name_.try_emplace(row.id, Id<Row>{static_cast<std::uint16_t>(rows_.size())});
        if (is_new) rows_.emplace_back();
        rows_[entry->second.index] = std::move(row);
        return entry->second;
    }

    /// An empty id when nothing has that name.
    Id<Row> find(std::string_view name) const {
        const auto entry = by_name_.find(name);
        return entry == by_name_.end() ? Id<Row>{} : entry->second;
    }
    /// `row` must be one of this table's own.
    Id<Row> id_of(const Row& row) const { return {static_cast<std::uint16_t>(&row - rows_.data())}; }

    const Row& operator[](Id<Row> id) const { return rows_[id.index]; }
    Row& operator[](Id<Row> id) { return rows_[id.index]; }
    int size() const { return static_cast<int>(rows_.size()); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

private:
    std::vector<Row> rows_;
    std::map<std::string, Id<Row>, std::less<>> by_name_;
};

}  // namespace glimmerdeep
