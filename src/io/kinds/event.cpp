#include "glimmerdeep/io/spelling.hpp"
#include "kinds.hpp"

namespace glimmerdeep::loading {

namespace {

/// In the order of Step's alternatives.
constexpr std::string_view verbs =
    "say chat choose if set give take give_gold battle join shop travel sound shake rest save credits "
    "has pay move look wait music grow";
constexpr int most_options = 6;

/// An object whose verb key picks one of Step's alternatives.
struct AnyStep {
    static bool read(const Json& json, Step& step, Reader& reader);
    static Shape shape(const Step& step, Manual& manual);
};

/// A line of text, or an object with a weight too.
struct AnyRemark {
    static bool read(const Json& json, step::Remark& remark, Reader& reader);
    static Shape shape(const step::Remark& remark, Manual& manual);
};

void add_who(Fields& fields, SpeakerId& who) {
    fields.add("who", who, ref_or_none, "Who speaks; narration if left out.");
}

/// An event can run on any map, so it is enough that one of them has the object.
template <class Object>
void add_object_name(Fields& fields, std::string_view key, std::string& name, std::vector<Object> MapData::*objects,
                     std::string_view help) {
    if (!fields.require(key, name, Text{}, help) || (name == party_name && key != "to")) return;
    fields.check_last(key, [name, objects](const Content& content, Reader& reader) {
        std::vector<std::string_view> names;
        for (const MapData& map : content.maps) {
            if (reader.names(kind_of<MapData>)[content.maps.id_of(map).index].broken) return std::string();
            for (const Object& object : map.*objects) names.emplace_back(object.name);
        }
        if (std::ranges::count(names, name) > 0) return std::string();
        return std::string("no map has a ") + (std::is_same_v<Object, Spawn> ? "spawn" : "person") + " named " +
               in_quotes(name) + suggestion(name, names);
    });
}

void add_bare_verb(Fields& fields, std::string_view verb, std::string_view help) {
    bool is_meant = true;
    fields.require(verb, is_meant, Boolean{}, help);
    fields.check(is_meant, verb, "this can only be true; to do nothing, remove the step");
}

}  // namespace

void describe(Fields& fields, step::Say& say) {
    fields.require("say", say.text, Text{}, "Shows this text.");
    add_who(fields, say.who);
    const auto portrait = [who = say.who](const Content& content) { return who ? content.speakers[who].portrait : ""; };
    fields.add("mood", say.mood, Animation{.kind = portraits, .sheet = portrait},
               "An animation of the speaker's portrait.");
}

void describe(Fields& fields, step::Remark& remark) {
    fields.require("text", remark.text, Text{}, "What is said.");
    fields.add("weight", remark.weight, weight, "Its odds against the other remarks.");
}

void describe(Fields& fields, step::Chat& chat) {
    fields.require("chat", chat.remarks, List{AnyRemark{}, 1}, "Small talk: shows one of these at random.");
    add_who(fields, chat.who);
}

void describe(Fields& fields, step::Option& option) {
    fields.require("text", option.text, Text{}, "The answer.");
    fields.add("steps", option.steps, List{AnyStep{}}, "What follows from it.");
}

void describe(Fields& fields, step::Choose& choose) {
    fields.require("choose", choose.text, Text{}, "Asks this question.");
    add_who(fields, choose.who);
    fields.require("options", choose.options, List{Record{"option"}, 1, most_options}, "Cancelling picks the last.");
}

void describe(Fields& fields, step::If& branch) {
    fields.require("if", branch.flag, Flag{}, "Branches on this flag.");
    fields.add("then", branch.then, List{AnyStep{}}, "If it is set.");
    fields.add("else", branch.otherwise, List{AnyStep{}}, "If it is not.");
}

void describe(Fields& fields, step::Has& branch) {
    fields.require("has", branch.item, Ref{}, "Branches on whether this item is in the bag.");
    fields.add("count", branch.count, item_count, "At least how many.");
    fields.add("then", branch.then, List{AnyStep{}}, "If it is.");
    fields.add("else", branch.otherwise, List{AnyStep{}}, "If it is not.");
}

void describe(Fields& fields, step::Pay& branch) {
    fields.require("pay", branch.amount, amount, "Takes this much gold, if the party has it.");
    fields.add("then", branch.then, List{AnyStep{}}, "Once it is paid.");
    fields.add("else", branch.otherwise, List{AnyStep{}}, "If it cannot be.");
}

void describe(Fields& fields, step::Move& move) {
    add_object_name(fields, "move", move.person, &MapData::people,
                    R"(Walks this person of the current map, or "party".)");
    add_object_name(fields, "to", move.to, &MapData::spawns, "The spawn to walk to.");
}

void describe(Fields& fields, step::Look& look) {
    add_object_name(fields, "look", look.at, &MapData::spawns,
                    R"(Pans to this spawn until the event ends, or back to "party".)");
}

void describe(Fields& fields, step::Wait& wait) {
    fields.require("wait", wait.seconds, Real{0, 60}, "Pauses for this many seconds.");
}

void describe(Fields& fields, step::Music& tune) {
    fields.require("music", tune.name, music, R"(Plays this until the next map or battle; "" is silence.)");
}

void describe(Fields& fields, step::Grow& grow) {
    fields.require("grow", grow.level, Whole{1, max_level}, "Raises every hero below this level to it.");
}

void describe(Fields& fields, step::Set& set) {
    fields.require("set", set.flag, Flag{.sets = true}, "Sets this flag, which is saved with the game.");
    fields.add("value", set.value, Boolean{}, "false clears it.");
}

void describe(Fields& fields, step::Give& give) {
    fields.require("give", give.item, Ref{}, "Gives this item.");
    fields.add("count", give.count, item_count, "How many.");
}

void describe(Fields& fields, step::Take& take) {
    fields.require("take", take.item, Ref{}, "Takes this item away.");
    fields.add("count", take.count, item_count, "How many.");
}

void describe(Fields& fields, step::GiveGold& gift) {
    fields.require("give_gold", gift.amount, Whole{-amount.most, amount.most}, "Gives this much gold.");
}

void describe(Fields& fields, step::Fight& fight) {
    fields.require("battle", fight.encounter, Ref{}, "Starts this battle. The event goes on only after a victory.");
}

void describe(Fields& fields, step::Join& join) {
    fields.require("join", join.character, Ref{}, "Adds this hero, at the leader's level.");
}

void describe(Fields& fields, step::Shop& shop) {
    fields.require("shop", shop.items, List{Ref{}, 1}, "Opens a shop that sells these.");
}

void describe(Fields& fields, step::Travel& travel) {
    fields.require("travel", travel.map, Ref{}, "Moves the party to this map.");
    add_spawn(fields, travel.map, travel.spawn);
}

void describe(Fields& fields, step::Sound& sound) { fields.require("sound", sound.name, sounds, "Plays this sound."); }

void describe(Fields& fields, step::Shake& shake) {
    fields.require("shake", shake.seconds, Real{0, 60}, "Shakes the screen for this many seconds.");
}

void describe(Fields& fields, step::Rest& /*rest*/) {
    add_bare_verb(fields, "rest", "Restores the party's HP and MP.");
}
void describe(Fields& fields, step::Save& /*save*/) { add_bare_verb(fields, "save", "Offers the save slots."); }
void describe(Fields& fields, step::Credits& /*credits*/) { add_bare_verb(fields, "credits", "Rolls the credits."); }

void describe(Fields& fields, EventData& event) {
    fields.require("steps", event.steps, List{AnyStep{}}, "What happens, in order.");
}

void describe(Fields& fields, SpeakerData& speaker) {
    add_display_name(fields, speaker);
    speaker.portrait = fields.asset_or_none(portraits, speaker.id);
    fields.add("portrait", speaker.portrait, portraits, "Its bust; the one named like the id, else none.");
}

namespace {

using Action = decltype(Step::action);

template <std::size_t Index = 0>
Action blank_action(std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Action>) {
        if (index != Index) return blank_action<Index + 1>(index);
    }
    return Action(std::in_place_index<Index>);
}

bool refuse_verbless(const Json& json, std::span<const std::string_view> choices, Reader& reader) {
    for (const Json& member : json.items()) {
        if (is_one_of(member.key(), verbs)) return refuse(member, "given a value", reader);
        if (!closest_word(member.key(), choices)) continue;
        return reader.problems.error(member.key_place(),
                                     "unknown step " + in_quotes(member.key()) + suggestion(member.key(), choices));
    }
    return reader.problems.error(json.place(), "a step needs one of these keys: " + std::string(verbs));
}

bool AnyStep::read(const Json& json, Step& step, Reader& reader) {
    if (!is_object(json, reader)) return false;
    static const std::vector<std::string_view> choices = split_words(verbs);
    const auto is_given = [&](std::string_view verb) { return json.find(verb) != nullptr; };
    const auto verb = std::ranges::find_if(choices, is_given);
    if (verb == choices.end()) return refuse_verbless(json, choices, reader);
    if (const auto other = std::find_if(verb + 1, choices.end(), is_given); other != choices.end()) {
        return reader.problems.error(json.find(*other)->key_place(), "a step does one thing; give " + in_quotes(*verb) +
                                                                         " and " + in_quotes(*other) + " a step each");
    }
    step.action = blank_action(verb - choices.begin());
    return std::visit([&](auto& action) { return Record{}.read(json, action, reader); }, step.action);
}

Shape AnyStep::shape(const Step& /*step*/, Manual& manual) {
    Shape shape{.form = Shape::Form::either, .name = "step"};
    for (const std::string_view verb : split_words(verbs)) {
        const std::string name = std::string(verb) + " step";
        const auto shape_of = [&](const auto& action) { return Record{name}.shape(action, manual); };
        shape.parts.push_back(std::visit(shape_of, blank_action(shape.parts.size())));
    }
    return shape;
}

bool AnyRemark::read(const Json& json, step::Remark& remark, Reader& reader) {
    return json.is(Json::Type::object) ? Record{}.read(json, remark, reader) : Text::read(json, remark.text, reader);
}

Shape AnyRemark::shape(const step::Remark& remark, Manual& manual) {
    return {.form = Shape::Form::either, .parts = {Shape{}, Record{"remark"}.shape(remark, manual)}};
}

}  // namespace

}  // namespace glimmerdeep::loading
