#include "party_option.hpp"

#include <charconv>

#include <fmt/format.h>

#include "lookup.hpp"

namespace glimmerdeep {
namespace {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

Hero parse_hero(const Content& content, std::string_view text) {
    const std::size_t colon = text.find(':');
    const CharacterId character = find_or_refuse(content.characters, trimmed(text.substr(0, colon)), "character");
    const std::string_view digits = colon == std::string_view::npos ? "1" : trimmed(text.substr(colon + 1));
    int level = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), level).ptr;
    if (end != digits.data() + digits.size() || level < 1 || level > max_level) {
        throw UsageError(fmt::format("--party: \"{}\" is not a level from 1 to {}", digits, max_level));
    }
    return make_hero(content, character, level);
}

}  // namespace

Party parse_party(const Content& content, const std::string& text) {
    Party party;
    if (text.empty()) {
        for (const CharacterId character : content.story.party) party.push_back(make_hero(content, character, 1));
        if (party.empty()) throw UsageError("game.json names no party, so --party must");
        return party;
    }
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t comma = std::min(text.find(',', from), text.size());
        if (party.full()) throw UsageError(fmt::format("--party: a party holds at most {} heroes", max_heroes));
        party.push_back(parse_hero(content, std::string_view(text).substr(from, comma - from)));
        from = comma + 1;
    }
    return party;
}

}  // namespace glimmerdeep
