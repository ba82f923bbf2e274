#include "page.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace glimmerdeep::page {
namespace {

constexpr std::string_view style = R"(
:root { color-scheme: dark; --ink: #e9e6f4; --dim: #a09cbc; --card: #1c1a30; --rule: #322f50; --gold: #f2c879; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1320px; padding: 32px 24px 64px; background: #121120; color: var(--ink);
       font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2 { font-family: Georgia, serif; font-weight: normal; color: var(--gold); }
h1 { font-size: 34px; margin: 0; }
h2 { font-size: 23px; margin: 40px 0 2px; }
h3 { font-size: 15px; margin: 0 0 8px; }
p { margin: 4px 0 14px; color: var(--dim); max-width: 110ch; }
small, .legend { color: var(--dim); font-size: 12.5px; font-weight: normal; }
.cards { display: grid; gap: 14px; grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--width)), 1fr)); }
.card { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; padding: 14px 16px; overflow-x: auto; }
.outlier, .fine { border-left: 4px solid #ef7f6b; margin: 8px 0; padding: 9px 16px; }
.outlier b { margin-right: 12px; }
.minor { border-left-color: var(--gold); }
.fine { border-left-color: #62cbb4; }
table { width: 100%; border-spacing: 2px; font-size: 13px; }
th { color: var(--dim); font-weight: normal; white-space: nowrap; padding: 2px 6px; }
th:first-child, .words { text-align: left; }
tr + tr th:first-child { color: var(--ink); }
td { text-align: center; padding: 3px 6px; border-radius: 4px; }
.heat { min-width: 44px; }
.marked { outline: 2px solid var(--gold); outline-offset: -2px; font-weight: bold; }
.bar { display: flex; gap: 2px; height: 14px; margin-bottom: 8px; border-radius: 7px; overflow: hidden; }
.legend span { display: inline-block; margin-right: 12px; }
.legend i { display: inline-block; width: 9px; height: 9px; margin-right: 5px; border-radius: 50%; }
svg { display: block; width: 100%; }
svg text { fill: var(--dim); font-size: 11px; }
svg line { stroke: var(--rule); }
svg polyline { fill: none; stroke-width: 2.5; stroke-linejoin: round; stroke-linecap: round; }
)";

std::string_view colour_of(int index) {
    constexpr std::array colours{"#b9b5d4", "#ef7f6b", "#6aa9f4", "#f2c879",
                                 "#62cbb4", "#c58af0", "#a9d46c", "#f09cc8"};
    return colours[index % colours.size()];
}

std::string legend_entry(std::string_view label, int colour) {
    return fmt::format(R"(<span><i style="background:{}"></i>{}</span>)", colour_of(colour), escaped(label));
}

}  // namespace

std::string escaped(std::string_view text) {
    constexpr std::string_view markup = "&<>\"";
    std::string html;
    for (const char letter : text) {
        html += markup.find(letter) == std::string_view::npos ? std::string{letter} : fmt::format("&#{};", int{letter});
    }
    return html;
}

std::string document(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title><style>{1}</style></head>
<body><h1>{0}</h1>
{2}</body></html>
)",
                       title, style, body);
}

// Blue through plum to orange: it brightens as it goes, so it reads without colour vision too.
std::string heat_cell(std::string_view text, double heat, bool is_marked, std::string_view note) {
    const double held = std::clamp(heat, 0.0, 1.0);
    return fmt::format(
        R"html(<td class="heat{}" style="background:hsl({:.0f},{:.0f}%,{:.0f}%)" title="{}">{}</td>)html",
        is_marked ? " marked" : "", 215 + 165 * held, 38 + 30 * held, 23 + 20 * held, note, text);
}

std::string stacked_bar(const std::vector<Slice>& slices) {
    std::string bar;
    std::string legend;
    for (const Slice& slice : slices) {
        bar += fmt::format(R"(<div style="flex:{:.0f};background:{}"></div>)", slice.share * 1000,
                           colour_of(slice.colour));
        const std::string share = slice.share < 0.01 ? "<1" : fmt::format("{:.0f}", slice.share * 100);
        legend += legend_entry(fmt::format("{} {}%", slice.label, share), slice.colour);
    }
    return fmt::format(R"(<div class="bar">{}</div><div class="legend">{}</div>)", bar, legend);
}

std::string line_chart(const Chart& chart) {
    constexpr double left = 46;
    constexpr double right = 370;
    constexpr double top = 10;
    constexpr double bottom = 160;
    const auto x_of = [&](std::size_t index) { return left + (right - left) * index / (chart.x_labels.size() - 1); };
    const auto y_of = [&](double value) { return bottom - (bottom - top) * value / chart.top; };
    std::string svg;
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double value = chart.top * quarter / 4;
        svg += fmt::format(R"(<line x1="{0}" x2="{1}" y1="{2:.1f}" y2="{2:.1f}"/>)", left, right, y_of(value));
        svg += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{:g}{}</text>)", left - 6, y_of(value) + 4,
                           value, chart.unit);
    }
    constexpr std::string_view label = R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)";
    for (std::size_t index = 0; index < chart.x_labels.size(); ++index) {
        svg += fmt::format(label, x_of(index), bottom + 16, chart.x_labels[index]);
    }
    svg += fmt::format(label, (left + right) / 2, bottom + 32, chart.x_title);
    std::string legend;
    for (int colour = 0; const Line& line : chart.lines) {
        std::string points;
        for (std::size_t index = 0; const double value : line.values)
            points += fmt::format("{:.1f},{:.1f} ", x_of(index++), y_of(value));
        svg += fmt::format(R"(<polyline stroke="{}" points="{}"/>)", colour_of(colour), points);
        legend += legend_entry(line.label, colour++);
    }
    return fmt::format(R"(<svg viewBox="0 0 380 200" role="img">{}</svg><div class="legend">{}</div>)", svg, legend);
}

}  // namespace glimmerdeep::page
