// The field tables as JSON for other programs: schemas for text editors, and object classes for Tiled.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "../kinds/map.hpp"
#include "catalogue.hpp"
#include "glimmerdeep/io/manual.hpp"

namespace glimmerdeep {
namespace {

using loading::FieldNote;
using loading::Shape;
using Form = Shape::Form;
using Tree = nlohmann::ordered_json;

std::string as_text(const Tree& tree) { return tree.dump(2) + '\n'; }

std::string definition_name(std::string record) {
    std::ranges::replace(record, ' ', '_');
    return record;
}

Tree bound(double number) {
    return number == std::floor(number) ? Tree(static_cast<std::int64_t>(number)) : Tree(number);
}

Tree number_schema(const Shape& shape) {
    Tree schema{{"type", "integer"}, {"minimum", bound(shape.least)}, {"maximum", bound(shape.most)}};
    if (shape.form == Form::real) {
        schema["type"] = Tree::array({"number", "string"});
        schema["pattern"] = "^-?[0-9.]+ ?%?$";
    }
    return schema;
}

Tree schema_of(const Shape& shape) {
    switch (shape.form) {
        case Form::whole:
        case Form::real:
            return number_schema(shape);
        case Form::boolean:
            return {{"type", "boolean"}};
        case Form::word:
            return {{"enum", shape.words}};
        case Form::list: {
            Tree schema{{"type", "array"}, {"items", schema_of(shape.parts[0])}};
            if (shape.least > 0) schema["minItems"] = bound(shape.least);
            if (shape.most < loading::no_limit) schema["maxItems"] = bound(shape.most);
            return schema;
        }
        case Form::rates:
            return {{"type", "object"}, {"additionalProperties", schema_of(shape.parts[0])}};
        case Form::record:
            return {{"allOf", Tree::array({{{"$ref", "#/definitions/" + definition_name(shape.name)}}})}};
        case Form::either: {
            Tree choices = Tree::array();
            for (const Shape& part : shape.parts) choices.push_back(schema_of(part));
            return {{"anyOf", choices}};
        }
        default:
            if (shape.words.empty()) return {{"type", "string"}};
            return {{"type", "string"},
                    {"pattern", fmt::format("^({})(:.+)?$", fmt::join(shape.words, "|"))},
                    {"examples", shape.words}};
    }
}

Tree schema_of(const FieldNote& field) {
    Tree schema{{"description", field.help}};
    if (field.shape.form == Form::id || field.shape.form == Form::asset) {
        const char* origin = field.shape.form == Form::id ? "An id from " : "A name from assets/";
        schema["description"] = fmt::format("{} {}{}/.", field.help, origin, field.shape.name);
    }
    schema.update(schema_of(field.shape));
    if (!field.shape.fallback.empty()) schema["default"] = Tree::parse(field.shape.fallback);
    // Null leaves an optional key at its default.
    if (!field.required && schema.contains("type")) {
        if (!schema["type"].is_array()) schema["type"] = Tree::array({schema["type"]});
        schema["type"].push_back("null");
    }
    return schema;
}

Tree schema_of(const std::vector<FieldNote>& fields) {
    Tree schema{{"type", "object"}, {"additionalProperties", false}};
    for (const FieldNote& field : fields) {
        for (const std::string_view key : field.keys) {
            Tree& property = schema["properties"][std::string(key)] = schema_of(field);
            if (key != field.keys[0]) property["doNotSuggest"] = true;
        }
        if (field.required) schema["required"].push_back(field.keys[0]);
    }
    return schema;
}

Tree file_schema(const loading::FileKind& kind, const loading::Catalogue& catalogue) {
    Tree schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "Glimmerdeep " + kind.record},
                {"allowComments", true}};
    schema.update(schema_of(catalogue.manual.at(kind.record)));
    schema["properties"]["$schema"] = {{"type", "string"}};
    for (const std::string& record : catalogue.records_under(kind.record)) {
        if (record != kind.record)
            schema["definitions"][definition_name(record)] = schema_of(catalogue.manual.at(record));
    }
    return schema;
}

Tree tiled_property(const FieldNote& field) {
    const auto property = [&](const char* type, const Tree& unset) {
        const Tree value = field.shape.fallback.empty() ? unset : Tree::parse(field.shape.fallback);
        return Tree{{"name", field.keys[0]}, {"type", type}, {"value", value}};
    };
    switch (field.shape.form) {
        case Form::whole:
            return property("int", 0);
        case Form::real:
            return property("float", 0);
        case Form::color:
            return property("color", "");
        case Form::object_reference:
            return property("object", 0);
        default:
            Tree text = property("string", "");
            if (field.shape.form == Form::word) text["propertytype"] = field.keys[0];
            return text;
    }
}

}  // namespace

std::map<std::string, std::string> json_schemas() {
    const loading::Catalogue catalogue = loading::make_catalogue();
    std::map<std::string, std::string> schemas;
    for (const loading::FileKind& kind : catalogue.files) schemas[kind.name] = as_text(file_schema(kind, catalogue));
    return schemas;
}

std::string vscode_settings(const std::string& schema_folder) {
    Tree settings;
    for (const loading::FileKind& kind : loading::make_catalogue().files) {
        settings["json.schemas"].push_back({{"fileMatch", Tree::array({"**/" + kind.pattern})},
                                            {"url", "./" + schema_folder + kind.name + ".schema.json"}});
    }
    return as_text(settings);
}

std::string tiled_object_types() {
    const loading::Manual manual = loading::make_catalogue().manual;
    Tree types;
    for (const loading::ObjectClass& each : loading::object_classes()) {
        Tree properties = Tree::array();
        for (const FieldNote& field : manual.at(each.record())) properties.push_back(tiled_property(field));
        types.push_back(
            {{"name", each.name}, {"color", fmt::format("#{:06x}", each.color)}, {"properties", properties}});
    }
    return as_text(types);
}

std::string tiled_project(bool for_mod) {
    std::map<std::string_view, std::vector<std::string_view>> words;
    const loading::Manual manual = loading::make_catalogue().manual;
    const auto gather_words = [&](const std::string& record) {
        for (const FieldNote& field : manual.at(record)) {
            if (field.shape.form == Form::word) words[field.keys[0]] = field.shape.words;
        }
    };
    gather_words("map");
    for (const loading::ObjectClass& each : loading::object_classes()) gather_words(each.record());
    Tree enums;
    for (const auto& [name, values] : words) {
        enums.push_back({{"id", enums.size() + 1},
                         {"name", name},
                         {"type", "enum"},
                         {"storageType", "string"},
                         {"values", values},
                         {"valuesAsFlags", false}});
    }
    return as_text({{"folders", Tree::array({"maps", for_mod ? "assets/tilesets" : "../assets/tilesets"})},
                    {"objectTypesFile", "schemas/objecttypes.json"},
                    {"propertyTypes", enums}});
}

}  // namespace glimmerdeep
