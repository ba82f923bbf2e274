// Everything that a save holds. Items and the bestiary go by name, so entries from a mod that is switched off survive.
#pragma once

#include "glimmerdeep/battle/hero.hpp"
#include "glimmerdeep/content/story.hpp"
#include "glimmerdeep/world/world_state.hpp"

namespace glimmerdeep {

constexpr int most_of_an_item = 99;
constexpr int most_gold = 9'999'999;

/// What the party has learned about a species.
struct Lore {
    int beaten = 0;
    NameSet elements_tried;

    bool operator==(const Lore&) const = default;
};

struct GameState {
    WorldState world;
    Party party;
    std::map<std::string, int, std::less<>> items;
    int gold = 0;
    int resonance = 0;
    std::map<std::string, Lore, std::less<>> bestiary;
    std::int64_t play_ticks = 0;

    int count_of(const ItemData& item) const;
    /// Negative counts take away. The bag holds 0 to most_of_an_item of each.
    void add_item(const ItemData& item, int count);
    void add_gold(int amount);
    const Lore& lore_of(const EnemyData& enemy) const;

    bool operator==(const GameState&) const = default;
};

GameState new_game(const Content& content, std::uint64_t seed);
/// An unknown spawn, which only reloaded data can bring about, means the map's start.
void travel(const Content& content, GameState& state, MapId map, std::string_view spawn);
/// Revives too.
void heal_fully(const Content& content, Party& party);
/// Heals everyone. Field monsters return, and each zone grants its grace period again.
void rest(const Content& content, GameState& state);
/// False if the party is full or has that character already.
bool join(const Content& content, GameState& state, CharacterId character);
/// Holds HP and MP to the heroes' maximums, after those may have changed.
void fit_to_stats(const Content& content, Party& party);
/// Raises every hero below the level to it. False if there was none.
bool grow_to(const Content& content, Party& party, int level);
/// Their names, with commas between.
std::string skills_learned(const Content& content, const Hero& before, const Hero& after);
/// The first that is neither done nor optional; null when all are.
const Goal* current_goal(const std::vector<Goal>& goals, const NameSet& flags);

}  // namespace glimmerdeep
