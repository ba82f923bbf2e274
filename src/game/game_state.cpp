#include "glimmerdeep/game/game_state.hpp"

#include "glimmerdeep/content/content.hpp"

namespace glimmerdeep {

int GameState::count_of(const ItemData& item) const {
    const auto entry = items.find(item.id);
    return entry == items.end() ? 0 : entry->second;
}

void GameState::add_item(const ItemData& item, int count) {
    const int total = std::clamp(count_of(item) + count, 0, most_of_an_item);
    if (total > 0) {
        items[item.id] = total;
    } else {
        items.erase(item.id);
    }
}

void GameState::add_gold(int amount) {
    gold = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{gold} + amount, 0, most_gold));
}

const Lore& GameState::lore_of(const EnemyData& enemy) const {
    static const Lore nothing;
    const auto entry = bestiary.find(enemy.id);
    return entry == bestiary.end() ? nothing : entry->second;
}

GameState new_game(const Content& content, std::uint64_t seed) {
    GameState state;
    state.world.random = Random{seed}.fork();
    for (const CharacterId character : content.story.party) join(content, state, character);
    for (const auto [item, count] : content.story.items) state.add_item(content.items[item], count);
    state.add_gold(content.story.gold);
    travel(content, state, content.story.start_map, "start");
    return state;
}

void travel(const Content& content, GameState& state, MapId map, std::string_view spawn) {
    const std::vector<Spawn>& spawns = content.maps[map].spawns;
    const Spawn* named = find_named(spawns, spawn);
    const Spawn& arrival = named != nullptr ? *named : *find_named(spawns, "start");
    state.world.map = map;
    state.world.position = arrival.position();
    state.world.facing = arrival.facing;
}

void heal_fully(const Content& content, Party& party) {
    for (Hero& hero : party) restore(content, hero);
}

void rest(const Content& content, GameState& state) {
    heal_fully(content, state.party);
    state.world.monster_hp.clear();
    state.world.steps.rest();
}

bool join(const Content& content, GameState& state, CharacterId character) {
    if (state.party.full() || std::ranges::count(state.party, character, &Hero::character) > 0) return false;
    state.party.push_back(make_hero(content, character, state.party.empty() ? 1 : state.party[0].level));
    return true;
}

void fit_to_stats(const Content& content, Party& party) {
    for (Hero& hero : party) {
        const Stats stats = stats_of(content, hero);
        hero.hp = std::min(hero.hp, stats.max_hp);
        hero.mp = std::min(hero.mp, stats.max_mp);
    }
}

bool grow_to(const Content& content, Party& party, int level) {
    const Party before = party;
    for (Hero& hero : party) {
        const bool has_fallen = hero.hp == 0;
        while (hero.level < level) gain_xp(content, hero, std::max(xp_to_leave(content, hero.level) - hero.xp, 0));
        if (has_fallen) hero.hp = 0;
    }
    return party != before;
}

std::string skills_learned(const Content& content, const Hero& before, const Hero& after) {
    const std::vector<SkillId> known = skills_of(content, before);
    std::string names;
    for (const SkillId skill : skills_of(content, after)) {
        if (std::ranges::count(known, skill) == 0)
            names += (names.empty() ? "" : ", ") + content.skills[skill].display_name;
    }
    return names;
}

const Goal* current_goal(const std::vector<Goal>& goals, const NameSet& flags) {
    const auto goal =
        std::ranges::find_if(goals, [&](const Goal& next) { return !next.optional && !flags.contains(next.until); });
    return goal == goals.end() ? nullptr : &*goal;
}

}  // namespace glimmerdeep
