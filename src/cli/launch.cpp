#include "launch.hpp"

#include "glimmerdeep/scenes/flow.hpp"
#include "lookup.hpp"
#include "party_option.hpp"

namespace glimmerdeep {
namespace {

void go_to_named_place(const Content& content, GameState& state, const std::string& place) {
    const std::size_t colon = place.find(':');
    const MapId map = find_or_refuse(content.maps, place.substr(0, colon), "map");
    const std::string spawn = colon == std::string::npos ? "start" : place.substr(colon + 1);
    if (find_named(content.maps[map].spawns, spawn) == nullptr)
        throw UsageError("that map has no spawn named " + in_quotes(spawn));
    travel(content, state, map, spawn);
}

/// The first map where the group is met by chance or in the field, which gives the fight its backdrop.
std::string home_of(const Content& content, EncounterId group) {
    const auto in_zone = [&](const ZoneArea& area) {
        return std::ranges::count(content.zones[area.zone].encounters, group) > 0;
    };
    const auto at_post = [&](const MonsterPost& post) { return content.field_enemies[post.kind].encounter == group; };
    for (const MapData& map : content.maps) {
        if (std::ranges::any_of(map.zones, in_zone) || std::ranges::any_of(map.monsters, at_post)) return map.id;
    }
    return content.maps[content.story.start_map].id;
}

}  // namespace

std::function<void(Stage&)> plan_launch(const Content& content, const Launch& launch) {
    if (launch.map.empty() && launch.battle.empty()) {
        if (!launch.party.empty() || !launch.flags.empty())
            throw UsageError("--party and --flag go with --map or --battle");
        return show_title;
    }
    GameState state = new_game(content, launch.seed);
    state.party = parse_party(content, launch.party);
    state.world.flags.insert(launch.flags.begin(), launch.flags.end());
    const EncounterId encounter =
        launch.battle.empty() ? EncounterId{} : find_or_refuse(content.encounters, launch.battle, "encounter");
    go_to_named_place(content, state, launch.map.empty() ? home_of(content, encounter) : launch.map);
    return [state, encounter](Stage& stage) {
        stage.autosaves = false;
        stage.state = state;
        encounter ? start_test_battle(stage, encounter) : continue_game(stage, state);
    };
}

}  // namespace glimmerdeep
