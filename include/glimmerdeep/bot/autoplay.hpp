// A bot plays a new game to the credits. It reads the screen's state, but changes nothing except by pressing buttons.
#pragma once

#include <functional>

#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {

struct AutoplayOptions {
    std::uint64_t seed = 0;
    bool side_quests = false;
    bool reloads = false;  ///< Quits to the title and continues after every save and autosave.
    bool tours_menus = false;
};

struct FightRecord {
    EncounterId encounter;
    MapId map;
    Party party;  ///< On arrival.
    int rounds = 0;
    int ticks = 0;
    bool won = false;
};

struct AutoplayResult {
    bool finished = false;
    std::string problem;  ///< Why the bot gave up, if it did.
    std::int64_t ticks = 0;
    std::int64_t first_fight_at = 0;
    double steps = 0;  ///< Tiles walked.
    int reloads = 0;
    std::vector<FightRecord> fights;
};

/// From the title screen or a map. `after_tick` may look at the stage, and stops the bot by giving false.
AutoplayResult autoplay(Stage& stage, const AutoplayOptions& options, const std::function<bool()>& after_tick = {});

}  // namespace glimmerdeep
