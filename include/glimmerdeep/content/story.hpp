// data/game.json: how a new game begins, what the party is after, and how it ends.
#pragma once

#include <string>
#include <vector>

#include "glimmerdeep/content/ids.hpp"

namespace glimmerdeep {

struct ItemStack {
    ItemId item;
    int count = 1;
};

/// The first goal whose flag is not set is the current one. The menu shows its text, and autoplay walks to its object.
struct Goal {
    std::string text;
    MapId map;
    std::string object;  ///< The name of a person, chest, spot or trigger on that map.
    std::string until;
    std::vector<std::string> via;  ///< Objects to use first, in order: a puzzle's solution.
    bool optional = false;         ///< An errand that autoplay runs, but that the player is not told to.
    std::string after;             ///< Autoplay leaves a side quest's goal alone until this flag is set.
};

/// It enters the quest log once its first goal is done.
struct QuestData {
    std::string id;
    std::string display_name;
    std::vector<Goal> goals;
};

struct CreditsBlock {
    std::string heading;
    std::vector<std::string> lines;
};

struct StoryData {
    MapId start_map;
    EventId opening;
    std::vector<CharacterId> party;
    std::vector<ItemStack> items;
    int gold = 0;
    std::string battle_music = "battle";
    std::string quest_name = "The story";
    std::vector<Goal> goals;
    std::vector<CreditsBlock> credits;
};

}  // namespace glimmerdeep
