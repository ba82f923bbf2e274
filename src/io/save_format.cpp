#include "glimmerdeep/io/save_format.hpp"

#include <array>

#include <fmt/core.h>

#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/core/text.hpp"
#include "glimmerdeep/game/equipment.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "player_json.hpp"

namespace glimmerdeep {
namespace {

using nlohmann::json;
using Cause = FormatError::Cause;

// The words are part of the format: they stay as they are, whatever happens to the enums.
constexpr std::array facings{"down", "left", "right", "up"};
constexpr std::array rows{"front", "back"};
constexpr std::array roles{"melee", "ranged", "mage", "healer"};
constexpr std::array targetings{"random", "weakest", "strongest", "closest", "farthest", "mages"};
constexpr std::array attack_methods{"normal", "few", "balanced", "frontal"};
constexpr std::array defense_methods{"never", "rarely", "often", "when_hurt"};
// Counters stop at these when they are written, so that whatever is written can be read.
constexpr int large = 1'000'000'000;
constexpr std::int64_t most_ticks = std::int64_t{1} << 50;
/// Further than any map can place a spawn.
constexpr float farthest = 1e8F;

template <class Data>
Id<Data> required(const Table<Data>& table, const json& name, std::string_view kind) {
    const Id<Data> id = table.find(name.get<std::string>());
    if (!id)
        throw FormatError(Cause::missing_data, fmt::format("it needs the {} {}, which this game's data lacks", kind,
                                                           in_quotes(name.get<std::string>())));
    return id;
}

template <class Counts>
Counts counts_from(const json& object, int least, int most) {
    Counts counts;
    for (const auto& [name, count] : object.get_ref<const json::object_t&>())
        counts[name] = bounded(count, least, most);
    return counts;
}

json hero_to_json(const Content& content, const Hero& hero) {
    json equipment = json::array();
    for (const ItemId item : hero.equipment) {
        if (item) equipment.push_back(content.items[item].id);
    }
    return {{"equipment", equipment},
            {"character", content.characters[hero.character].id},
            {"level", hero.level},
            {"xp", hero.xp},
            {"hp", hero.hp},
            {"mp", hero.mp},
            {"row", word_for(rows, hero.row)},
            {"role", word_for(roles, hero.tactics.role)},
            {"targeting", word_for(targetings, hero.tactics.targeting)},
            {"attack_method", word_for(attack_methods, hero.tactics.attack_method)},
            {"defense_method", word_for(defense_methods, hero.tactics.defense_method)}};
}

Hero hero_from(const Content& content, const json& hero) {
    return {.character = required(content.characters, hero.at("character"), "character"),
            .level = bounded(hero.at("level"), 1, max_level),
            .xp = bounded(hero.at("xp"), 0, large),
            .hp = bounded(hero.at("hp"), 0, large),
            .mp = bounded(hero.at("mp"), 0, large),
            .row = from_word<Row>(rows, hero.at("row")),
            .tactics = {from_word<Role>(roles, hero.at("role")), from_word<Targeting>(targetings, hero.at("targeting")),
                        from_word<AttackMethod>(attack_methods, hero.at("attack_method")),
                        from_word<DefenseMethod>(defense_methods, hero.at("defense_method"))}};
}

json world_to_json(const Content& content, const WorldState& world) {
    return {{"map", content.maps[world.map].id},
            {"x", world.position.x},
            {"y", world.position.y},
            {"facing", word_for(facings, world.facing)},
            {"flags", world.flags},
            {"opened_chests", world.opened_chests},
            {"monster_hp", world.monster_hp},
            {"step_count", world.steps.count},
            {"step_threshold", world.steps.threshold},
            {"part_step", world.steps.part_step},
            {"zones_entered", world.steps.zones_entered},
            // As text, because many JSON tools round a number this large.
            {"random", std::to_string(world.random.state)}};
}

Random random_from(const json& value) {
    const auto state = parsed<std::uint64_t>(value.get<std::string>());
    if (!state) refuse_value(value);
    return {*state};
}

WorldState world_from(const Content& content, const json& world) {
    return {
        .map = required(content.maps, world.at("map"), "map"),
        .position = {bounded(world.at("x"), -farthest, farthest), bounded(world.at("y"), -farthest, farthest)},
        .facing = from_word<Facing>(facings, world.at("facing")),
        .flags = world.at("flags").get<NameSet>(),
        .opened_chests = world.at("opened_chests").get<NameSet>(),
        .monster_hp = counts_from<decltype(WorldState::monster_hp)>(world.at("monster_hp"), 0, large),
        .steps = {bounded(world.at("step_count"), 0, large), bounded(world.at("step_threshold"), 0, large),
                  bounded(world.at("part_step"), 0.0F, 1e3F), world.at("zones_entered").get<std::set<std::string>>()},
        .random = random_from(world.at("random"))};
}

/// Puts an item on the newest hero. One that the data no longer lets it wear goes into the bag.
void dress(const Content& content, GameState& state, const std::string& name) {
    Hero& hero = state.party[state.party.size() - 1];
    const ItemId id = content.items.find(name);
    if (id && can_wear(hero, content.items[id]) && !worn_in(hero, *content.items[id].slot)) {
        hero = wearing(hero, *content.items[id].slot, id);
    } else {
        state.items[name] = std::min(state.items[name] + 1, most_of_an_item);
    }
}

GameState state_from(const Content& content, const json& root) {
    GameState state{.world = world_from(content, root.at("world")),
                    .items = counts_from<decltype(GameState::items)>(root.at("items"), 1, most_of_an_item),
                    .gold = bounded(root.at("gold"), 0, most_gold),
                    .resonance = std::min(bounded(root.at("resonance"), 0, large), content.rules.battle.resonance_max),
                    .play_ticks = bounded<std::int64_t>(root.at("play_ticks"), 0, most_ticks)};
    const auto& party = root.at("party").get_ref<const json::array_t&>();
    if (party.size() > max_heroes) throw FormatError(Cause::damaged, "too many heroes");
    for (const json& hero : party) {
        state.party.push_back(hero_from(content, hero));
        for (const json& name : hero.at("equipment").get_ref<const json::array_t&>())
            dress(content, state, name.get<std::string>());
    }
    if (std::ranges::count(state.party, 0, &Hero::hp) == state.party.size())
        throw FormatError(Cause::damaged, "no living hero");
    fit_to_stats(content, state.party);
    for (const auto& [name, lore] : root.at("bestiary").get_ref<const json::object_t&>()) {
        state.bestiary[name] = {bounded(lore.at("beaten"), 0, large), lore.at("elements_tried").get<NameSet>()};
    }
    return state;
}

}  // namespace

std::string encode_save(const Content& content, const GameState& state) {
    json root{{"version", save_version},      {"world", world_to_json(content, state.world)},
              {"items", state.items},         {"gold", state.gold},
              {"resonance", state.resonance}, {"play_ticks", std::min(state.play_ticks, most_ticks)},
              {"bestiary", json::object()}};
    for (const Hero& hero : state.party) root["party"].push_back(hero_to_json(content, hero));
    for (const auto& [name, lore] : state.bestiary) {
        root["bestiary"][name] = {{"beaten", std::min(lore.beaten, large)}, {"elements_tried", lore.elements_tried}};
    }
    return dump_player_json(root, 2);
}

GameState decode_save(const Content& content, std::string_view text) {
    return decode_versioned(text, save_version, [&](const json& root) { return state_from(content, root); });
}

std::vector<std::string> unknown_names(const Content& content, const GameState& state) {
    std::vector<std::string> names;
    for (const auto& [name, count] : state.items) {
        if (!content.items.find(name)) names.push_back(name);
    }
    for (const auto& [name, lore] : state.bestiary) {
        if (!content.enemies.find(name)) names.push_back(name);
    }
    return names;
}

}  // namespace glimmerdeep
