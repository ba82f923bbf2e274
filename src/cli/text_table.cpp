#include "text_table.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace glimmerdeep {
namespace {

/// fmt knows how wide each character is, and shows it by how much it pads.
std::size_t width_of(const std::string& text) {
    const std::size_t field = 2 * text.size();
    return field - (fmt::format("{:<{}}", text, field).size() - text.size());
}

}  // namespace

std::string text_table(std::string_view alignments, const TextRows& rows) {
    std::vector<std::size_t> widths(alignments.size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], width_of(row[column]));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - width_of(row[column]), ' ');
            line += "  " + (alignments[column] == '<' ? row[column] + padding : padding + row[column]);
        }
        table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return table;
}

}  // namespace glimmerdeep
