// The look of the balance report: its frame, its colours and its charts. Every function returns HTML.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glimmerdeep::page {

/// Whatever a designer wrote goes through here.
std::string escaped(std::string_view text);

std::string document(std::string_view title, std::string_view body);

/// A table cell from cool (0) to hot (1). `note` shows on hovering.
std::string heat_cell(std::string_view text, double heat, bool is_marked = false, std::string_view note = {});

struct Slice {
    std::string label;
    double share = 0;
    int colour = 0;
};
std::string stacked_bar(const std::vector<Slice>& slices);

struct Line {
    std::string label;
    std::vector<double> values;
};
struct Chart {
    std::vector<Line> lines;
    std::vector<int> x_labels;
    std::string x_title;
    double top = 100;
    std::string unit;
};
std::string line_chart(const Chart& chart);

}  // namespace glimmerdeep::page
