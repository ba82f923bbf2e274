#include "json.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"

namespace glimmerdeep::loading {

const Json* Json::find(std::string_view name) const {
    const auto member = std::ranges::find_if(items, [&](const Json& item) { return same_word(item.key, name); });
    return member == items.end() || member->is(Type::null) ? nullptr : &*member;
}

std::string_view Json::text_of(std::string_view name) const {
    const Json* member = find(name);
    return member ? member->text : std::string_view{};
}

std::span<const Json> Json::items_of(std::string_view name) const {
    const Json* member = find(name);
    return member ? member->items : std::span<const Json>{};
}

Place Json::place_of(std::string_view name) const {
    const Json* member = find(name);
    return member ? member->place : place;
}

std::string Json::shown() const {
    switch (type) {
        case Type::boolean:
            return number != 0 ? "true" : "false";
        case Type::number:
            return fmt::format("{}", number);
        case Type::text:
            return in_quotes(text);
        case Type::list:
            return "a list";
        case Type::object:
            return "an object";
        default:
            return "null";
    }
}

void merge(Json& base, Json patch) {
    if (!base.is(Json::Type::object) || !patch.is(Json::Type::object)) {
        base = std::move(patch);
        return;
    }
    const auto inherited = static_cast<std::ptrdiff_t>(base.items.size());
    for (Json& member : patch.items) {
        // A key that the patch doubles stays doubled, to be reported.
        const auto last = base.items.begin() + inherited;
        const auto known = std::find_if(base.items.begin(), last, [&](const Json& old) {
            return old.key_place.source != member.key_place.source && same_word(old.key, member.key);
        });
        if (known == last) {
            base.items.push_back(std::move(member));
        } else {
            known->key_place = member.key_place;
            merge(*known, std::move(member));
        }
    }
}

}  // namespace glimmerdeep::loading
