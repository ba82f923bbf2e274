#include "glimmerdeep/io/number_range.hpp"

#include "glimmerdeep/io/spelling.hpp"
#include "kinds/kinds.hpp"

namespace glimmerdeep {
namespace {

using namespace loading;

/// Takes the first segment off `path`.
std::string_view take_segment(std::string_view& path) {
    const std::string_view segment = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(path.size(), segment.size() + 1));
    return segment;
}

std::optional<NumberRange> range_in(const Shape& shape, std::string_view path, const Manual& manual) {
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
    const std::string_view segment = take_segment(path);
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
    const std::string_view folder = take_segment(path);
    Manual manual;
    Shape shape = same_word(folder, "rules") ? Record{"rules"}.shape(Rules{}, manual) : Shape{};
    Content blank;
    for_each_table(blank, [&]<class Row>(const Table<Row>& /*table*/) {
        if (!same_word(folder, kind_of<Row>.folder)) return;
        shape = Record{kind_of<Row>.noun}.shape(Row{}, manual);
        take_segment(path);
    });
    return range_in(shape, path, manual);
}

}  // namespace glimmerdeep
