// The types that a field can have. Each one can `read` a value, in all the ways that people type it, and tell its
// `shape`. A `read` that returns false has reported why.
#pragma once

#include "fields.hpp"

namespace glimmerdeep::loading {

/// Reports `"attack" must be <expected>, not "high"`, and returns false.
bool refuse(const Json& json, std::string_view expected, Reader& reader);

/// 20, 20.0 or "20".
struct Whole {
    int least;
    int most;

    bool read(const Json& json, int& value, Reader& reader) const;
    Shape shape(int value, Manual& manual) const;
};

/// 0.25, "0.25" or "25%".
struct Real {
    double least;
    double most;

    bool read(const Json& json, double& value, Reader& reader) const;
    bool read(const Json& json, float& value, Reader& reader) const;
    Shape shape(double value, Manual& manual) const;
};
constexpr Real share{0, 1};
constexpr Real multiplier{0, 100};
constexpr Real weight{0, 1'000'000};
constexpr Whole amount{0, 1'000'000};

struct Boolean {
    static bool read(const Json& json, bool& value, Reader& reader);
    static Shape shape(bool value, Manual& manual);
};

struct Text {
    static bool read(const Json& json, std::string& value, Reader& reader);
    static Shape shape(const std::string& value, Manual& manual);
};

/// The name of a story flag, which this field sets or reads.
struct Flag : Text {
    bool sets = false;

    bool read(const Json& json, std::string& value, Reader& reader) const;
};

/// One flag, or several with commas between.
struct FlagList {
    static bool read(const Json& json, std::vector<std::string>& flags, Reader& reader);
    static Shape shape(const std::vector<std::string>& /*flags*/, Manual& manual) { return Text::shape("", manual); }
};

/// "#rrggbb", or Tiled's "#aarrggbb".
struct HexColor {
    static bool read(const Json& json, Color& value, Reader& reader);
    static Shape shape(Color value, Manual& manual);
};

/// An enum, as its words in their order: Words{"front back"}.
struct Words {
    std::string_view words;

    template <class Enum>
    bool read(const Json& json, Enum& value, Reader& reader) const {
        const std::optional<int> index = index_of(json, reader);
        if (index) value = static_cast<Enum>(*index);
        return index.has_value();
    }
    template <class Enum>
    Shape shape(Enum value, Manual& /*manual*/) const {
        return shape_with(static_cast<int>(value));
    }

    std::optional<int> index_of(const Json& json, Reader& reader) const;
    Shape shape_with(int fallback) const;
};

/// The name of a file under assets/, which must exist; "" for none.
struct Asset : AssetKind {
    bool read(const Json& json, std::string& value, Reader& reader) const;
    Shape shape(const std::string& value, Manual& manual) const;
};

/// The name of an animation, which `check` looks for in a sheet once all files are read.
struct Animation : Text {
    AssetKind kind;
    std::function<std::string(const Content&)> sheet;

    bool read(const Json& json, std::string& value, Reader& reader) const;
};

template <class Row>
extern const Kind kind_of;

std::optional<std::uint16_t> read_id(const Json& json, Kind kind, bool may_be_none, Reader& reader);

/// The id of a row of another file. The member's type says of which kind.
struct Ref {
    bool may_be_none = false;  ///< Takes "none" and "".

    template <class Row>
    bool read(const Json& json, Id<Row>& value, Reader& reader) const {
        const auto index = read_id(json, kind_of<Row>, may_be_none, reader);
        if (index) value.index = *index;
        return index.has_value();
    }
    template <class Row>
    Shape shape(Id<Row> /*value*/, Manual& /*manual*/) const {
        return {.form = Shape::Form::id, .name = std::string(kind_of<Row>.folder)};
    }
};
constexpr Ref ref_or_none{.may_be_none = true};

constexpr int no_limit = value_limit;

bool is_list(const Json& json, Reader& reader);
bool has_length(const Json& list, int least, int most, Reader& reader);

template <class Type>
struct List {
    Type item;
    int least = 0;
    int most = no_limit;

    template <class Value>
    bool read(const Json& json, std::vector<Value>& values, Reader& reader) const {
        if (!is_list(json, reader)) return false;
        bool is_good = has_length(json, least, most, reader);
        values.clear();
        for (const Json& entry : json.items()) is_good &= item.read(entry, values.emplace_back(), reader);
        return is_good;
    }
    template <class Value>
    Shape shape(const std::vector<Value>& /*values*/, Manual& manual) const {
        return {Shape::Form::list, 1.0 * least, 1.0 * most, {}, {}, {item.shape(Value{}, manual)}};
    }
};
template <class Type>
List(Type, int = 0, int = 0) -> List<Type>;

bool is_object(const Json& json, Reader& reader);
/// An object's key as a value of its own, so that a type can read it.
Json key_as_text(const Json& member);

/// {"fire": 2.0}: a number for each of some ids.
struct Rates {
    Real rate;

    template <class Key>
    bool read(const Json& json, std::vector<Rate<Key>>& rates, Reader& reader) const {
        if (!is_object(json, reader)) return false;
        const int errors = reader.problems.error_count();
        for (const Json& member : json.items()) {
            Rate<Key> entry;
            if (!member.is(Json::Type::null)) rate.read(member, entry.rate, reader);
            if (!Ref{}.read(key_as_text(member), entry.key, reader)) continue;
            if (std::ranges::count(rates, entry.key, &Rate<Key>::key) > 0) {
                reader.problems.error(member.key_place(), "key " + key_as_text(member).shown() + " is given twice");
            } else {
                rates.push_back(entry);
            }
        }
        return reader.problems.error_count() == errors;
    }
    template <class Key>
    Shape shape(const std::vector<Rate<Key>>& /*rates*/, Manual& manual) const {
        return {.form = Shape::Form::rates, .name = Ref{}.shape(Key{}, manual).name, .parts = {rate.shape(1, manual)}};
    }
};

/// An object with a field table of its own: the `describe` for the member's type. `name` is its heading in the docs.
struct Record {
    std::string_view name;

    template <class Value>
    bool read(const Json& json, Value& value, Reader& reader) const {
        if (!is_object(json, reader)) return false;
        Fields fields(json, reader);
        describe(fields, value);
        return fields.finish();
    }
    template <class Value>
    Shape shape(Value value, Manual& manual) const {
        // Entered before it is described, so that a record may hold itself.
        if (const auto [entry, is_new] = manual.try_emplace(std::string(name)); is_new) {
            Fields fields(entry->second, manual);
            describe(fields, value);
        }
        return {.form = Shape::Form::record, .name = std::string(name)};
    }
};

}  // namespace glimmerdeep::loading
