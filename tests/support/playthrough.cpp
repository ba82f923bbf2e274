#include "support/playthrough.hpp"

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/overworld_scene.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

std::pair<AutoplayResult, GameState> play_through(const AutoplayOptions& options, int encounter_rate,
                                                  const std::function<void(const Stage&)>& after_tick) {
    const TempFolder saves;
    Stage stage(shipped(), {{game_folder()}, saves.path(), options.seed});
    stage.settings.encounter_rate = encounter_rate;
    show_title(stage);
    AutoplayResult result = autoplay(stage, options, [&] {
        if (after_tick) after_tick(stage);
        return true;
    });
    return {std::move(result), stage.state};
}

bool walks_freely(const Stage& stage) {
    const auto* overworld = dynamic_cast<const OverworldScene*>(stage.scenes.top());
    return overworld != nullptr && overworld->obeys_player() && !stage.scenes.in_transition();
}

}  // namespace glimmerdeep::test
