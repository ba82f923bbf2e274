#include "glimmerdeep/lab/cast.hpp"

#include <set>

#include "glimmerdeep/content/content.hpp"

namespace glimmerdeep {
namespace {

void find_newcomers(const Steps& steps, std::set<CharacterId>& found) {
    const auto search = [&]<class Action>(const Action& action) {
        if constexpr (std::is_same_v<Action, step::Join>) {
            found.insert(action.character);
        } else if constexpr (std::is_same_v<Action, step::Choose>) {
            for (const step::Option& option : action.options) find_newcomers(option.steps, found);
        } else if constexpr (requires { action.otherwise; }) {
            find_newcomers(action.then, found);
            find_newcomers(action.otherwise, found);
        }
    };
    for (const Step& step : steps) std::visit(search, step.action);
}

}  // namespace

Party whole_cast(const Content& content) {
    std::set<CharacterId> newcomers;
    for (const EventData& event : content.events) find_newcomers(event.steps, newcomers);
    Party party;
    for (const CharacterId character : content.story.party) {
        party.push_back(make_hero(content, character, 1));
        newcomers.erase(character);
    }
    for (const CharacterId character : newcomers) {
        if (!party.full()) party.push_back(make_hero(content, character, 1));
    }
    return party;
}

}  // namespace glimmerdeep
