#include "glimmerdeep/io/number_range.hpp"

#include "glimmerdeep/core/text.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "kinds/kinds.hpp"

namespace glimmerdeep {
namespace {

using namespace loading;

std::optional<NumberRange> range_in(const Shape& shape, std::span<const std::string_view> path, const Manual& manual) {
    if (shape.form == Shape::Form::either) {
        for (const Shape& part : shape.parts) {
            if (const auto range = range_in(part, path, manual)) return range;
        }
        return {};
    }
    if (path.empty()) {
        if (shape.form != Shape::Form::whole && shape.form != Shape::Form::real) return {};
        return NumberRange{shape.least, shape.most, shape.form == Shape::Form::whole};
    }
    const std::string_view segment = path.front();
    path = path.subspan(1);
    if (shape.form == Shape::Form::list || shape.form == Shape::Form::rates)
        return range_in(shape.parts[0], path, manual);
    if (shape.form != Shape::Form::record) return {};
    for (const FieldNote& field : manual.at(shape.name)) {
        const auto is_named = [&](std::string_view key) { return same_word(key, segment); };
        if (std::ranges::any_of(field.keys, is_named)) return range_in(field.shape, path, manual);
    }
    return {};
}

}  // namespace

std::optional<NumberRange> number_range(std::string_view path) {
    const std::vector<std::string_view> segments = parts_of(path, '.');
    const std::string_view folder = segments.front();
    const bool is_rule = same_word(folder, "rules");
    const std::size_t naming_the_file = is_rule ? 1 : 2;
    if (segments.size() <= naming_the_file) return {};
    Manual manual;
    Shape shape = is_rule ? Record{"rules"}.shape(Rules{}, manual) : Shape{};
    Content blank;
    for_each_table(blank, [&]<class Row>(const Table<Row>& /*table*/) {
        if (same_word(folder, kind_of<Row>.folder)) shape = Record{kind_of<Row>.noun}.shape(Row{}, manual);
    });
    return range_in(shape, std::span(segments).subspan(naming_the_file), manual);
}

}  // namespace glimmerdeep
