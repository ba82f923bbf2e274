#include <fmt/format.h>

#include "../kinds/map.hpp"
#include "catalogue.hpp"
#include "glimmerdeep/io/manual.hpp"

namespace glimmerdeep {
namespace {

using loading::FieldNote;
using loading::Shape;
using Form = Shape::Form;

std::string link_to(const std::string& heading) {
    std::string anchor = heading;
    std::ranges::replace(anchor, ' ', '-');
    return fmt::format("[{}](#{})", heading, anchor);
}

std::string list_length(const Shape& list) {
    if (list.most < loading::no_limit) return fmt::format("{} to {}", list.least, list.most);
    return list.least > 0 ? fmt::format("{} or more", list.least) : "any number";
}

std::string in_words(const Shape& shape) {
    switch (shape.form) {
        case Form::whole:
            return fmt::format("whole number, {} to {}", shape.least, shape.most);
        case Form::real:
            return fmt::format("number, {} to {}", shape.least, shape.most);
        case Form::boolean:
            return "true or false";
        case Form::color:
            return "color";
        case Form::word:
            return fmt::format("`{}`", fmt::join(shape.words, "`, `"));
        case Form::id:
            return fmt::format("id in {}/", shape.name);
        case Form::asset:
            return fmt::format("name in assets/{}/", shape.name);
        case Form::object_reference:
            return "object reference";
        case Form::list:
            return fmt::format("list of {}: {}", list_length(shape), in_words(shape.parts[0]));
        case Form::rates:
            return fmt::format("object: {} to {}", shape.name.empty() ? "name" : "id in " + shape.name + "/",
                               in_words(shape.parts[0]));
        case Form::record:
            return link_to(shape.name);
        case Form::either: {
            if (!shape.name.empty()) return link_to(shape.parts[0].name) + " or any other " + shape.name;
            std::vector<std::string> choices;
            choices.reserve(shape.parts.size());
            for (const Shape& part : shape.parts) choices.push_back(in_words(part));
            return fmt::format("{}", fmt::join(choices, "; or "));
        }
        default:
            return "text";
    }
}

std::string table_of(const std::vector<FieldNote>& fields) {
    if (fields.empty()) return "";
    std::string table = "\n| key | value | default | meaning |\n| --- | --- | --- | --- |\n";
    for (const FieldNote& field : fields) {
        const std::string& fallback = field.shape.fallback;
        table += fmt::format("| `{}` | {} | {} | {} |\n", fmt::join(field.keys, "` or `"), in_words(field.shape),
                             field.required ? "required" : (fallback.empty() ? "" : "`" + fallback + "`"), field.help);
    }
    return table;
}

std::string tiled_properties(const loading::Manual& manual) {
    std::string page =
        "\n## Tiled properties\n\nCustom properties in `maps/*.json` and its tilesets; see [maps.md](maps.md).\n";
    for (const char* record : {"map", "layer", "tile"})
        page += fmt::format("\n### {}\n{}", record, table_of(manual.at(record)));
    for (const loading::ObjectClass& each : loading::object_classes()) {
        page += fmt::format("\n### {}\n\n{} Shape: {}.\n{}", each.record(), each.help, each.shape,
                            table_of(manual.at(each.record())));
    }
    return page;
}

}  // namespace

std::string reference_page() {
    const loading::Catalogue catalogue = loading::make_catalogue();
    std::vector<std::string> contents;
    std::set<std::string> written;
    std::string sections;
    for (const loading::FileKind& kind : catalogue.files) {
        contents.push_back(link_to(kind.record));
        for (const std::string& record : catalogue.records_under(kind.record)) {
            if (!written.insert(record).second) continue;
            sections += record == kind.record ? fmt::format("\n## {}\n\nIn `{}`.\n", record, kind.pattern)
                                              : fmt::format("\n### {}\n", record);
            sections += table_of(catalogue.manual.at(record));
        }
    }
    return fmt::format(
        "# Reference of every key\n\n"
        "`glimmerdeep schema --reference` writes this page from the loader's field tables in `src/io/kinds`.\n"
        "[data.md](data.md) explains files, layers and the looser ways to type a value.\n\n"
        "{}, [Tiled properties](#tiled-properties)\n{}{}",
        fmt::join(contents, ", "), sections, tiled_properties(catalogue.manual));
}

}  // namespace glimmerdeep
