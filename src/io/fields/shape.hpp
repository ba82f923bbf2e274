// What the field tables say about themselves. The schemas and the reference page are written from this.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace glimmerdeep::loading {

struct Shape {
    enum class Form : std::uint8_t {
        whole,
        real,
        boolean,
        text,
        color,
        word,
        id,
        asset,
        object_reference,
        list,
        rates,
        record,
        either
    };

    Form form = Form::text;
    double least = 0;  ///< Of a number, or of the length of a list.
    double most = 0;
    std::string name;  ///< The record; the folder of an id, a rate's key or an asset; the pattern of a text.
    std::vector<std::string_view> words;
    std::vector<Shape> parts;  ///< A list's item, a rate, or the alternatives.
    std::string fallback;      ///< The default as JSON; empty for none.
};

struct FieldNote {
    std::vector<std::string_view> keys;  ///< The proper one, then other words for it.
    Shape shape;
    std::string_view help;
    bool required = false;
};

/// The fields of each record, by the record's name.
using Manual = std::map<std::string, std::vector<FieldNote>, std::less<>>;

}  // namespace glimmerdeep::loading
