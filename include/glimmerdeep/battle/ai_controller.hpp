// Every mind in the game, enemy or hero. Static and stateless: battle in, command out.
#pragma once

#include <vector>

#include "glimmerdeep/battle/battle.hpp"
#include "glimmerdeep/battle/thought.hpp"

namespace glimmerdeep {

struct LikelyCommand {
    Command command;
    double chance = 0;
};

struct Reasoning {
    std::vector<LikelyCommand> commands;
    std::vector<Thought> thoughts;
};

class AIController {
public:
    /// Always a legal command. A hero follows its tactics.
    static Command choose(const Battle& battle, Seat seat, Random& random);
    /// Everything `choose` could answer as things stand, likeliest first; the chances add up to 1.
    static std::vector<LikelyCommand> forecast(const Battle& battle, Seat seat);
    /// The forecast, and how the mind came to it.
    static Reasoning explain(const Battle& battle, Seat seat);
};

}  // namespace glimmerdeep
