// Columns of text that line up, in any script.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glimmerdeep {

using TextRows = std::vector<std::vector<std::string>>;

/// `alignments` has a `<` or a `>` for each column. Every line is indented and ends with a line break.
std::string text_table(std::string_view alignments, const TextRows& rows);

}  // namespace glimmerdeep
