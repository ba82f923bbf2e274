#include "glimmerdeep/scenes/flow.hpp"

#include "coming_pictures.hpp"
#include "credits_scene.hpp"
#include "glimmerdeep/scenes/battle_scene.hpp"
#include "glimmerdeep/scenes/overworld_scene.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "title_scene.hpp"

namespace glimmerdeep {

void show_title(Stage& stage) {
    stage.autosave();
    stage.state = {};
    expect_backdrop(stage, "title");
    stage.scenes.replace_all(std::make_unique<TitleScene>(stage));
}

void fade_to_title(Stage& stage, Curtain curtain) {
    expect_backdrop(stage, "title");
    stage.scenes.behind(curtain, [&stage] { show_title(stage); });
}

void start_new_game(Stage& stage) {
    const Content& content = stage.content;
    stage.state = new_game(content, stage.seeds.next());
    stage.scenes.replace_all(std::make_unique<OverworldScene>(
        stage, content.story.opening ? content.events[content.story.opening].steps : Steps{}));
}

void continue_game(Stage& stage, GameState state) {
    stage.state = std::move(state);
    expect_map(stage, stage.state.world.map, stage.state);
    stage.scenes.replace_all(std::make_unique<OverworldScene>(stage, Steps{}));
}

void start_test_battle(Stage& stage, EncounterId encounter) {
    const auto again = [&stage, encounter, party = stage.state.party, items = stage.state.items](bool /*won*/) {
        stage.state.party = party;
        stage.state.items = items;
        stage.state.resonance = 0;
        rest(stage.content, stage.state);
        start_test_battle(stage, encounter);
    };
    expect_battle(stage, encounter);
    stage.scenes.replace_all(std::make_unique<BattleScene>(stage, Clash{encounter}, again));
}

void fade_to_credits(Stage& stage) {
    expect_backdrop(stage, "ending");
    stage.scenes.behind(Curtain::slow_fade,
                        [&stage] { stage.scenes.replace_all(std::make_unique<CreditsScene>(stage)); });
}

}  // namespace glimmerdeep
