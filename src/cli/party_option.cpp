#include "party_option.hpp"

#include <fmt/format.h>

#include "glimmerdeep/core/text.hpp"
#include "glimmerdeep/game/equipment.hpp"
#include "glimmerdeep/lab/cast.hpp"
#include "lookup.hpp"

namespace glimmerdeep {
namespace {

/// "aiden:3".
Hero parse_levelled(const Content& content, std::string_view text) {
    const std::size_t colon = text.find(':');
    const CharacterId character = find_or_refuse(content.characters, trimmed(text.substr(0, colon)), "character");
    const std::string_view digits = colon == std::string_view::npos ? "1" : trimmed(text.substr(colon + 1));
    const int level = parsed<int>(digits).value_or(0);
    if (level < 1 || level > max_level) {
        throw UsageError(fmt::format("--party: \"{}\" is not a level from 1 to {}", digits, max_level));
    }
    return make_hero(content, character, level);
}

Hero parse_hero(const Content& content, std::string_view text) {
    const std::vector<std::string_view> parts = parts_of(text, '+');
    Hero hero = parse_levelled(content, parts[0]);
    for (const std::string_view name : std::span(parts).subspan(1)) {
        const ItemId item = find_or_refuse(content.items, trimmed(name), "item");
        if (!can_wear(hero, content.items[item])) {
            throw UsageError(
                fmt::format("--party: {} cannot equip {}", content.characters[hero.character].id, in_quotes(name)));
        }
        hero = wearing(hero, *content.items[item].slot, item);
    }
    restore(content, hero);
    return hero;
}

}  // namespace

Party parse_party(const Content& content, const std::string& text) {
    if (text.empty()) return whole_cast(content);
    Party party;
    for (const std::string_view hero : parts_of(text, ',')) {
        if (party.full()) throw UsageError(fmt::format("--party: a party holds at most {} heroes", max_heroes));
        party.push_back(parse_hero(content, hero));
    }
    return party;
}

}  // namespace glimmerdeep
