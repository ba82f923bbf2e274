#include "json.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace glimmerdeep::loading {

const Json* Json::find(std::string_view name) const {
    const char initial = folded_initial(name);
    for (const Json& member : items()) {
        if (member.key_initial() == initial && same_word(member.key(), name))
            return member.is(Type::null) ? nullptr : &member;
    }
    return nullptr;
}

std::string_view Json::text_of(std::string_view name) const {
    const Json* member = find(name);
    return member ? member->text() : std::string_view{};
}

std::span<const Json> Json::items_of(std::string_view name) const {
    const Json* member = find(name);
    return member ? member->items() : std::span<const Json>{};
}

Place Json::place_of(std::string_view name) const {
    const Json* member = find(name);
    return member ? member->place() : place();
}

std::string Json::shown() const {
    switch (type_) {
        case Type::boolean:
            return number() != 0 ? "true" : "false";
        case Type::number:
            return fmt::format("{}", number());
        case Type::text:
            return in_quotes(text());
        case Type::list:
            return "a list";
        case Type::object:
            return "an object";
        default:
            return "null";
    }
}

Json merged(const Json& base, const Json& patch, JsonStore& store) {
    if (!base.is(Json::Type::object) || !patch.is(Json::Type::object)) return patch;
    std::vector<Json> members(base.items().begin(), base.items().end());
    std::multimap<std::string, std::size_t> inherited;
    for (const Json& member : members) inherited.emplace(folded(member.key()), inherited.size());
    for (const Json& member : patch.items()) {
        // Each is changed once, so a key that the patch doubles stays doubled, to be reported.
        const std::string key = folded(member.key());
        const auto known = inherited.lower_bound(key);
        if (known == inherited.end() || known->first != key) {
            members.push_back(member);
        } else {
            members[known->second] = merged(members[known->second], member, store);
            inherited.erase(known);
        }
    }
    return patch.with_items(store.keep<Json>(members));
}

}  // namespace glimmerdeep::loading
