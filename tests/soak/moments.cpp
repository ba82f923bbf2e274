#include "soak/moments.hpp"

#include <utility>

#include "glimmerdeep/scenes/battle_scene.hpp"
#include "support/playthrough.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

constexpr int ticks_between_notes = 15;

/// Every ordinary fight is of one kind, or they would crowd out the rest.
std::string kind_of(const Scene& scene) {
    const auto* battle = dynamic_cast<const BattleScene*>(&scene);
    return battle != nullptr && shipped().encounters[battle->encounter()].can_flee ? "battle" : scene.name();
}

}  // namespace

std::map<std::string, std::vector<Moment>> moments_of_the_story() {
    std::map<std::string, std::vector<Moment>> moments{{"title", {Moment{}}}};
    std::optional<GameState> last_walk;
    std::set<Screen> seen_since;
    play_through({.seed = 1, .side_quests = true}, Settings{}.encounter_rate, [&](const Stage& stage) {
        if (walks_freely(stage)) {
            if (!seen_since.empty() || stage.ticks % ticks_between_notes == 0) last_walk = stage.state;
            seen_since.clear();
            return;
        }
        const Scene& scene = *stage.scenes.top();
        if (!last_walk) return;
        if (seen_since.empty()) {
            const Goal* goal = current_goal(shipped().story.goals, last_walk->world.flags);
            if (goal != nullptr && !goal->via.empty()) moments["puzzle"].push_back({last_walk, Screen::map});
            moments["map_" + shipped().maps[last_walk->world.map].id].push_back({last_walk, Screen::map});
        }
        if (seen_since.insert(scene.screen()).second && scene.screen() != Screen::map)
            moments[kind_of(scene)].push_back({last_walk, scene.screen()});
    });
    return moments;
}

}  // namespace glimmerdeep::test
