// A field table is a function with one line a key:
//
//     void describe(Fields& fields, EncounterData& encounter) {
//         fields.add("weight", encounter.weight, Real{0, 1000}, "How often it comes up.");
//     }
//
// The default is whatever the member holds beforehand. Run over a JSON object, the table reads and checks it. Run
// over a Manual, it documents itself, for the schemas and the reference page. The types are in types.hpp.
#pragma once

#include "../reading/reader.hpp"
#include "shape.hpp"

namespace glimmerdeep::loading {

/// Splits "a b c".
std::vector<std::string_view> split_words(std::string_view words);
/// Which of "a b c" `key` folds like.
std::optional<int> index_among(std::string_view key, std::string_view words);
bool is_one_of(std::string_view key, std::string_view words);

class Fields {
public:
    Fields(const Json& object, Reader& reader);
    Fields(std::vector<FieldNote>& notes, Manual& manual) : notes_(&notes), manual_(&manual) {}

    /// `keys` is the key, then any other words for it: "rating priority". True if a good value was given.
    template <class Value, class Type>
    bool add(std::string_view keys, Value& value, const Type& type, std::string_view help = {}) {
        if (notes_) return note(keys, type.shape(value, *manual_), help);
        const Json* json = claim(keys);
        return json && (type.read(*json, value, *reader_) || excuse(keys));
    }

    template <class Value, class Type>
    bool add(std::string_view keys, std::optional<Value>& value, const Type& type, std::string_view help = {}) {
        Value given = value.value_or(Value{});
        const bool is_good = add(keys, given, type, help);
        if (is_good) value = std::move(given);
        if (notes_) notes_->back().shape.fallback.clear();
        return is_good;
    }

    /// A key with no default.
    template <class Value, class Type>
    bool require(std::string_view keys, Value& value, const Type& type, std::string_view help = {}) {
        const bool is_good = add(keys, value, type, help);
        insist(keys);
        return is_good;
    }

    /// A rule between fields, reported at the first of `keys` that is given. It is silent when one of them has an
    /// error of its own or is misspelt.
    void check(bool holds, std::string_view keys, std::string_view message);
    /// Runs once every file is read, if `key` is good or left out. It returns what is wrong, or nothing.
    void check_last(std::string_view key, std::function<std::string(const Content&, Reader&)> find_fault);
    /// Runs then too, to change another file's row.
    void link_last(std::function<void(Content&, Reader&)> link);

    /// The value written for a key, unless it is null.
    const Json* given(std::string_view key) const { return object_.find(key); }
    /// `name` if there is such an asset, else nothing.
    std::string asset_or_none(AssetKind kind, const std::string& name) const;

    /// What becomes of keys that the table does not have.
    enum class Others : std::uint8_t { refuse, warn_of_slips, ignore };
    /// Reports those keys and broken rules. True if the object had no error.
    bool finish(Others others = Others::refuse);

private:
    struct Complaint {
        std::string_view keys;
        std::string message;
    };

    const Json* claim(std::string_view keys);
    bool note(std::string_view keys, Shape shape, std::string_view help);
    bool excuse(std::string_view keys);
    bool is_excused(std::string_view keys) const;
    void insist(std::string_view keys);
    void report_other(const Json& member, Others others);

    Json object_;
    Reader* reader_ = nullptr;
    int errors_before_ = 0;
    std::string initials_;  // Of each member's key, until a line of the table claims it.
    bool last_was_given_ = false;
    std::vector<std::string_view> known_;
    std::vector<std::string_view> excused_;
    std::vector<Complaint> complaints_;

    std::vector<FieldNote>* notes_ = nullptr;
    Manual* manual_ = nullptr;
};

}  // namespace glimmerdeep::loading
