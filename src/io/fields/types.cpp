#include "types.hpp"

#include <charconv>

#include <fmt/core.h>

#include "glimmerdeep/core/text.hpp"
#include "glimmerdeep/io/spelling.hpp"

namespace glimmerdeep::loading {
namespace {

std::optional<double> number_in(const Json& json) {
    return json.is(Json::Type::number) ? json.number() : typed_number(json.text());
}

std::string subject(const Json& json) { return json.key().empty() ? "this" : in_quotes(json.key()); }

}  // namespace

bool refuse(const Json& json, std::string_view expected, Reader& reader) {
    return reader.problems.error(json.place(),
                                 fmt::format("{} must be {}, not {}", subject(json), expected, json.shown()));
}

bool Whole::read(const Json& json, int& value, Reader& reader) const {
    const std::optional<double> number = trimmed(json.text()).ends_with('%') ? std::nullopt : number_in(json);
    if (!number || *number != std::floor(*number) || *number < least || *number > most) {
        return refuse(json, fmt::format("a whole number from {} to {}", least, most), reader);
    }
    value = static_cast<int>(*number);
    return true;
}

Shape Whole::shape(int value, Manual& /*manual*/) const {
    return {.form = Shape::Form::whole, .least = 1.0 * least, .most = 1.0 * most, .fallback = std::to_string(value)};
}

bool Real::read(const Json& json, double& value, Reader& reader) const {
    const std::optional<double> number = number_in(json);
    if (number && *number >= least && *number <= most) {
        value = *number;
        return true;
    }
    std::string expected = fmt::format("a number from {} to {}", least, most);
    if (number && most == 1 && *number / 100 >= least && *number <= 100) {
        expected += fmt::format(" (write {:g} or \"{:g}%\")", *number / 100, *number);
    }
    return refuse(json, expected, reader);
}

bool Real::read(const Json& json, float& value, Reader& reader) const {
    double wide = value;
    const bool is_good = read(json, wide, reader);
    value = static_cast<float>(wide);
    return is_good;
}

Shape Real::shape(double value, Manual& /*manual*/) const {
    return {.form = Shape::Form::real, .least = least, .most = most, .fallback = fmt::format("{:g}", value)};
}

bool Boolean::read(const Json& json, bool& value, Reader& reader) {
    const bool is_true = same_word(json.text(), "true");
    if (!json.is(Json::Type::boolean) && !is_true && !same_word(json.text(), "false")) {
        return refuse(json, "true or false", reader);
    }
    value = is_true || json.number() != 0;
    return true;
}

Shape Boolean::shape(bool value, Manual& /*manual*/) {
    return {.form = Shape::Form::boolean, .fallback = value ? "true" : "false"};
}

bool Text::read(const Json& json, std::string& value, Reader& reader) {
    if (!json.is(Json::Type::text)) return refuse(json, "text in double quotes", reader);
    value = json.text();
    return true;
}

Shape Text::shape(const std::string& value, Manual& /*manual*/) {
    return {.fallback = value.empty() ? "" : in_quotes(value)};
}

bool Flag::read(const Json& json, std::string& value, Reader& reader) const {
    if (!Text::read(json, value, reader)) return false;
    value = trimmed(json.text());
    if (value.empty()) return refuse(json, "the name of a flag", reader);
    reader.flags.push_back({value, json.place(), sets});
    return true;
}

bool FlagList::read(const Json& json, std::vector<std::string>& flags, Reader& reader) {
    std::string text;
    if (!Text::read(json, text, reader)) return false;
    for (const std::string_view part : parts_of(text, ',')) {
        const std::string_view flag = trimmed(part);
        if (!flag.empty()) reader.flags.push_back({flags.emplace_back(flag), json.place(), false});
    }
    return true;
}

bool HexColor::read(const Json& json, Color& value, Reader& reader) {
    std::string_view digits = trimmed(json.text());
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(digits.data(), end, bits, 16).ptr != end) {
        return refuse(json, "a color like \"#ffcc88\"", reader);
    }
    value = Color::hex(bits);
    if (digits.size() == 8) value.alpha = static_cast<std::uint8_t>(bits >> 24);
    return true;
}

Shape HexColor::shape(Color value, Manual& /*manual*/) {
    return {.form = Shape::Form::color,
            .fallback = fmt::format("\"#{:02x}{:02x}{:02x}\"", value.red, value.green, value.blue)};
}

std::optional<int> Words::index_of(const Json& json, Reader& reader) const {
    if (const std::optional<int> index = index_among(json.text(), words)) return index;
    const std::vector<std::string_view> choices = split_words(words);
    reader.problems.error(json.place(),
                          subject(json) + " cannot be " + json.shown() + suggestion(json.text(), choices));
    return std::nullopt;
}

Shape Words::shape_with(int fallback) const {
    const std::vector<std::string_view> choices = split_words(words);
    return {.form = Shape::Form::word, .words = choices, .fallback = in_quotes(choices.at(fallback))};
}

bool Asset::read(const Json& json, std::string& value, Reader& reader) const {
    if (!Text::read(json, value, reader)) return false;
    value = trimmed(json.text());
    if (value.ends_with(extension)) value.resize(value.size() - extension.size());
    const auto& files = reader.files.assets(*this);
    if (value.empty() || files.contains(value)) return true;
    std::vector<std::string_view> names;
    names.reserve(files.size());
    for (const auto& file : files) names.emplace_back(file.first);
    const auto is_meant = [&](std::string_view name) { return same_word(name, value); };
    if (std::ranges::count_if(names, is_meant) == 1) {
        value = *std::ranges::find_if(names, is_meant);
        return true;
    }
    const std::string wanted = in_quotes(fmt::format("assets/{}/{}{}", folder, value, extension));
    return reader.problems.error(json.place(), "there is no file " + wanted + reader.problems.suggest(value, names));
}

Shape Asset::shape(const std::string& value, Manual& manual) const {
    return {.form = Shape::Form::asset, .name = std::string(folder), .fallback = Text::shape(value, manual).fallback};
}

bool Animation::read(const Json& json, std::string& value, Reader& reader) const {
    if (!Text::read(json, value, reader)) return false;
    if (!value.empty()) reader.animations.push_back({value, json.place(), kind, sheet});
    return true;
}

std::optional<std::uint16_t> read_id(const Json& json, Kind kind, bool may_be_none, Reader& reader) {
    if (!json.is(Json::Type::text)) {
        refuse(json, fmt::format("an id from {}/ in double quotes", kind.folder), reader);
        return std::nullopt;
    }
    Names& names = reader.names(kind);
    if (const std::optional<int> index = names.find(json.text())) {
        names[*index].used = true;
        return static_cast<std::uint16_t>(*index);
    }
    if (may_be_none && (json.text().empty() || same_word(json.text(), "none"))) return Id<void>::none;
    reader.problems.error(json.place(), fmt::format("unknown {} {}{}", kind.noun, json.shown(),
                                                    reader.problems.suggest(json.text(), names.ids())));
    return std::nullopt;
}

bool is_list(const Json& json, Reader& reader) {
    return json.is(Json::Type::list) || refuse(json, "a list in [ ]", reader);
}

bool is_object(const Json& json, Reader& reader) {
    return json.is(Json::Type::object) || refuse(json, "an object in { }", reader);
}

bool has_length(const Json& list, int least, int most, Reader& reader) {
    const auto length = std::ssize(list.items());
    if (length > most) {
        return reader.problems.error(list.items()[most].place(),
                                     fmt::format("{} may list at most {}, not {}", subject(list), most, length));
    }
    if (length >= least) return true;
    return reader.problems.error(list.place(), length == 0
                                                   ? subject(list) + " must not be empty"
                                                   : fmt::format("{} must list at least {}", subject(list), least));
}

Json key_as_text(const Json& member) { return {member.key_place(), member.key()}; }

}  // namespace glimmerdeep::loading
