// How to get from the party's map to a goal. The area map marks it, and the bot walks there.
#pragma once

#include "glimmerdeep/content/event.hpp"
#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep {

/// A person, chest, spot or trigger.
const MapObject* find_object(const MapData& map, std::string_view name);

struct DoorRoute {
    const Door* first = nullptr;  ///< Null if there is no way, or no need of one.
    int count = 1 << 20;
};
/// The way with the fewest doors.
DoorRoute doors_between(const Content& content, const NameSet& flags, MapId from, MapId to);

/// Whether a step of this kind is among the steps, in any branch.
template <class Kind>
bool has_step(const Steps& steps) {
    return std::ranges::any_of(steps, [](const Step& step) {
        return std::visit(
            []<class Action>(const Action& action) {
                if constexpr (std::is_same_v<Action, Kind>) {
                    return true;
                } else if constexpr (requires { action.otherwise; }) {
                    return has_step<Kind>(action.then) || has_step<Kind>(action.otherwise);
                } else if constexpr (requires { action.options; }) {
                    return std::ranges::any_of(action.options,
                                               [](const step::Option& option) { return has_step<Kind>(option.steps); });
                } else {
                    return false;
                }
            },
            step.action);
    });
}

}  // namespace glimmerdeep
