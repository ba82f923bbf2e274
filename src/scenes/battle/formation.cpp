#include "glimmerdeep/scenes/formation.hpp"

#include <optional>

namespace glimmerdeep {
namespace {

constexpr int line_left = 4;
constexpr int line_width = 392;
constexpr int widest_gap = 96;
constexpr int giant_height = 105;

// Where the bottom of a body goes.
constexpr int near_level = 226;
constexpr int lone_level = 212;
constexpr int far_level = 192;
constexpr int second_rank_level = 156;
constexpr int highest_flight = 10;  // One that flies higher is lifted off its level, to keep its shadow on the field.

constexpr int bar_height = 4;
constexpr int bar_margin = 3;
constexpr int letter_room = 9;
constexpr int caption_height = 12;

bool is_giant(const Rect& body) { return body.height > giant_height; }

struct Column {
    std::size_t first = 0;
    std::optional<std::size_t> behind;
    int width = 0;
    bool is_giant = false;
};

int width_of(std::span<const Column> columns) {
    int total = 0;
    for (const Column& column : columns) total += column.width;
    return total;
}

std::vector<Column> columns_for(std::span<const Rect> bodies, bool in_two_ranks) {
    std::vector<Column> columns;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Rect& body = bodies[index];
        if (in_two_ranks && !columns.empty() && !is_giant(body) && !columns.back().is_giant && !columns.back().behind) {
            columns.back().behind = index;
            columns.back().width = std::max(columns.back().width, body.width);
        } else {
            columns.push_back({.first = index, .width = body.width, .is_giant = is_giant(body)});
        }
    }
    return columns;
}

/// Giants give way last, because they are tall enough to lie under a neighbour's bar.
void squeeze(std::vector<Column>& columns) {
    constexpr int narrowest = 44;
    for (int excess = width_of(columns) - line_width; excess > 0; --excess) {
        --std::ranges::max_element(columns, {}, [](const Column& column) {
              return std::pair(!column.is_giant && column.width > narrowest, column.width);
          })->width;
    }
}

Stand stand_at(const Rect& body, int middle, int level, int room) {
    const bool is_overhead = level == second_rank_level;
    const int x = body.centre().x;
    const int width = std::min(std::clamp(body.width * 2 / 3, 36, 120), room - 2 * letter_room);
    const Rect bar{x - width / 2, is_overhead ? body.y - bar_margin - bar_height : body.bottom() + bar_margin, width,
                   bar_height};
    return {.feet = {middle - x, level - std::max(body.bottom(), -highest_flight)},
            .bar = bar,
            .caption = {x - room / 2 + 1, is_overhead ? bar.y - 2 - caption_height : bar.bottom() + 2, room - 2,
                        caption_height}};
}

}  // namespace

Stand hero_stand(int slot, int party_size, Row row) {
    const float down = 0.5F + (slot - (party_size - 1) / 2.0F) / std::max(party_size - 1, 2);
    return {.feet = rounded(Vec2{440 + 96 * down + (row == Row::back ? 34 : 0), 170 + 68 * down}),
            .caption = {-68, 2, 136, caption_height}};
}

std::vector<Stand> enemy_stands(std::span<const Rect> bodies) {
    const bool in_two_ranks = width_of(columns_for(bodies, false)) > line_width;
    std::vector<Column> columns = columns_for(bodies, in_two_ranks);
    squeeze(columns);
    const int count = static_cast<int>(columns.size());
    const int gap = std::min((line_width - width_of(columns)) / (count + 1), widest_gap);

    std::vector<Stand> stands(bodies.size());
    int right = line_left + (line_width + width_of(columns) + count * gap) / 2;
    bool is_far = count % 2 == 0;
    for (const Column& column : columns) {
        const int room = column.width + gap;
        const int middle = right - room / 2;
        const bool is_near = column.is_giant || in_two_ranks || !is_far;
        const int level = count == 1 && !column.is_giant ? lone_level : (is_near ? near_level : far_level);
        const int stagger = in_two_ranks && !column.is_giant ? gap / 2 : 0;
        stands[column.first] = stand_at(bodies[column.first], middle + stagger, level, room);
        if (column.behind)
            stands[*column.behind] = stand_at(bodies[*column.behind], middle - stagger, second_rank_level, room);
        right -= room;
        is_far = !is_far;
    }
    return stands;
}

}  // namespace glimmerdeep
