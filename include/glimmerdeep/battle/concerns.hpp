// What the odds of one mind's intents depend on, beyond what matters to every mind. See situation.hpp.
#pragma once

#include <vector>

#include "glimmerdeep/battle/move.hpp"
#include "glimmerdeep/battle/share.hpp"
#include "glimmerdeep/content/mind.hpp"

namespace glimmerdeep {

struct Concerns {
    struct Wounds {
        Share below;
        bool of_allies;  ///< Otherwise only its own.
    };

    int dearest_price = 0;
    bool looks_afresh = false;  ///< It has wounds, round gates or intricate moves.
    std::vector<int> prices;    ///< In MP.
    std::vector<Wounds> wounds;
    std::vector<Condition> round_gates;
    std::vector<Move> intricate_moves;  ///< Their use hangs on so much that each is looked at in full.
    std::vector<StatusId> statuses_of_allies;
    std::vector<StatusId> statuses_of_foes;
};

Concerns concerns_of(const struct Profile& profile);

}  // namespace glimmerdeep
