#include "kinds.hpp"

namespace glimmerdeep::loading {

namespace {

constexpr Words condition_words{mind_words::condition};
constexpr int round_limit = 999;
constexpr int most_parts = 8;

/// {"type": "SELF_HP_BELOW", "value": 0.4}, or "SELF_HP_BELOW:0.4".
struct ConditionText {
    static bool read(const Json& json, Condition& condition, Reader& reader);
    static Shape shape(const Condition& condition, Manual& manual);
};

/// What `value` is depends on the condition's type.
struct ConditionValue {
    static bool read(const Json& json, Condition& condition, Reader& reader) {
        const auto count = [&](Whole range) {
            int number = 0;
            const bool is_good = range.read(json, number, reader);
            condition.value = number;
            return is_good;
        };
        switch (condition.type) {
            case ConditionType::self_hp_below:
            case ConditionType::ally_hp_below:
                return share.read(json, condition.value, reader);
            case ConditionType::target_has_status:
            case ConditionType::target_lacks_status:
                return Ref{}.read(json, condition.status, reader);
            case ConditionType::turn_count_greater_than:
                return count({0, round_limit});
            case ConditionType::every_n_rounds:
                return count({1, round_limit});
            case ConditionType::allies_alive_below:
            case ConditionType::allies_alive_above:
                return count({0, max_enemies});
            case ConditionType::all_of:
                return List{ConditionText{}, 1, most_parts}.read(json, condition.all_of, reader);
            default:
                return (json.is(Json::Type::number) && json.number() == 0) ||
                       refuse(json, "left out for this type of condition", reader);
        }
    }
    static Shape shape(const Condition& condition, Manual& manual) {
        return {.form = Shape::Form::either,
                .parts = {Real{0, round_limit}.shape(0, manual), Ref{}.shape(condition.status, manual),
                          List{ConditionText{}, 1, most_parts}.shape(condition.all_of, manual)}};
    }
};

/// Stands in for a value that cannot be judged, because its type is wrong.
struct Unread : ConditionValue {
    static bool read(const Json& /*json*/, Condition& /*condition*/, Reader& /*reader*/) { return true; }
};

/// "SELF_HP_BELOW:0.4" as the members "type" and "value".
std::vector<Json> spelled_out(const Json& json) {
    std::vector<Json> members;
    const auto add = [&](std::string_view key, std::size_t first, std::size_t length) {
        const Place place{json.place().source, json.place().offset + static_cast<std::uint32_t>(first) + 1};
        members.emplace_back(place, json.text().substr(first, length)).set_key(key, place.offset);
    };
    const std::size_t colon = json.text().find(':');
    add("type", 0, colon);
    if (colon != std::string::npos) add("value", colon + 1, std::string::npos);
    return members;
}

}  // namespace

void describe(Fields& fields, Condition& condition) {
    constexpr std::string_view value_keys = "value status all_of";
    if (!fields.require("type", condition.type, condition_words, "When it holds.")) {
        fields.add(value_keys, condition, Unread{},
                   "A share of max HP for ..._HP_BELOW, a status for TARGET_..., a number of rounds or of allies, or "
                   "the conditions of ALL_OF. ALWAYS and ONCE have none.");
    } else if (condition.type == ConditionType::always || condition.type == ConditionType::once) {
        fields.add(value_keys, condition, ConditionValue{});
    } else {
        fields.require(value_keys, condition, ConditionValue{});
    }
}

namespace {

bool ConditionText::read(const Json& json, Condition& condition, Reader& reader) {
    if (!json.is(Json::Type::text)) return Record{}.read(json, condition, reader);
    return Record{}.read({Json::Type::object, json.place(), spelled_out(json)}, condition, reader);
}

Shape ConditionText::shape(const Condition& condition, Manual& manual) {
    return {
        .form = Shape::Form::either,
        .parts = {Record{"condition"}.shape(condition, manual), Shape{.words = split_words(condition_words.words)}}};
}

}  // namespace

void describe(Fields& fields, ActionPattern& pattern) {
    fields.require("skill_id", pattern.skill_id, Ref{}, "What it does; attack, defend and flee always exist.");
    fields.add("rating priority", pattern.rating, weight, "Its odds against the others of its condition type.");
    fields.add("condition", pattern.condition, ConditionText{},
               R"(When it may be chosen, as an object or like "SELF_HP_BELOW:0.4"; always if left out.)");
}

void describe(Fields& fields, Tactics& tactics) {
    fields.add("role", tactics.role, Words{mind_words::role},
               "A mage casts while MP lasts; a healer heals, revives and cures first.");
    fields.add("targeting", tactics.targeting, targeting_words, "Whom it picks, and keeps until they fall.");
    fields.add("attack_method", tactics.attack_method, Words{"normal few balanced frontal"},
               "The share of skills against plain attacks: 0%, 20%, 50% or 80%.");
    fields.add("defense_method", tactics.defense_method, Words{"never rarely often when_hurt"},
               "The chance to Defend instead: 0%, 10%, 30%, or 50% below 0.3 HP.");
}

void describe(Fields& fields, UtilityWeights& weights) {
    constexpr Real score{-10'000, 10'000};
    fields.add("damage", weights.damage, score, "For a damage skill.");
    fields.add("weakness", weights.weakness, score, "Added when the target is weak to its element.");
    fields.add("finishing", weights.finishing, score, "Added when it would fell the target.");
    fields.add("healing", weights.healing, score, "For a healing skill, times the share of HP that is missing.");
    fields.add("debuff", weights.debuff, score, "For a debuff.");
    fields.add("buff", weights.buff, score, "For a buff.");
    fields.add("summon", weights.summon, score, "For a summons.");
    fields.add("defend", weights.defend, score, "For Defend.");
    fields.add("flee", weights.flee, score, "For fleeing.");
    fields.add("noise", weights.noise, Real{0, 10'000}, "Up to this much is added to each score at random.");
}

}  // namespace glimmerdeep::loading
