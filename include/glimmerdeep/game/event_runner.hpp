// Runs a map event. It makes each step's change to the state itself, and hands over the steps that a player sees.
#pragma once

#include <deque>
#include <optional>

#include "glimmerdeep/content/event.hpp"
#include "glimmerdeep/game/game_state.hpp"

namespace glimmerdeep {

class EventRunner {
public:
    /// The steps run before any that are still waiting.
    void start(const Steps& steps);
    /// Nothing once the event is over. Small talk comes out as a Say. After a Choose, `start` the chosen option's
    /// steps.
    std::optional<Step> next(const Content& content, GameState& state);
    void abandon() { waiting_.clear(); }

private:
    std::deque<Step> waiting_;
};

/// A chest, a sign and a door are short events too.
Steps steps_of(const Chest& chest);
Steps steps_of(const Content& content, const Spot& spot);
Steps steps_of(const Door& door);

}  // namespace glimmerdeep
