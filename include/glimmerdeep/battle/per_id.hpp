// A value for every row of a table, so that a turn looks it up where the data files have a list to search.
#pragma once

#include <vector>

namespace glimmerdeep {

template <class Key, class Value>
class PerId {
public:
    PerId() = default;
    PerId(int rows, Value each) : values_(rows, each) {}

    /// `key` must not be empty.
    const Value& operator[](Key key) const { return values_[key.index]; }
    Value& operator[](Key key) { return values_[key.index]; }
    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }

private:
    std::vector<Value> values_;
};

}  // namespace glimmerdeep
