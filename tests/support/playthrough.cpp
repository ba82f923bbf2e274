#include "support/playthrough.hpp"

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

std::pair<AutoplayResult, GameState> play_through(const AutoplayOptions& options, int encounter_rate) {
    const TempFolder saves;
    Stage stage(shipped(), {{game_folder()}, saves.path(), options.seed});
    stage.settings.encounter_rate = encounter_rate;
    show_title(stage);
    AutoplayResult result = autoplay(stage, options);
    return {std::move(result), stage.state};
}

}  // namespace glimmerdeep::test
