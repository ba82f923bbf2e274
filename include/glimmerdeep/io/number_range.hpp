// Which numbers a field of the data may hold, as its field table says.
#pragma once

#include <optional>
#include <string_view>

namespace glimmerdeep {

struct NumberRange {
    double least = 0;
    double most = 0;
    bool is_whole = false;
};

/// `path` is written as for an override: "enemies.cave_bat.max_hp". Empty if it leads to no number.
std::optional<NumberRange> number_range(std::string_view path);

}  // namespace glimmerdeep
