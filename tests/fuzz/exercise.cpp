#include "fuzz/exercise.hpp"

#include "glimmerdeep/battle/ai_controller.hpp"
#include "glimmerdeep/game/encounter.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "glimmerdeep/io/scratch_folder.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "glimmerdeep/world/field.hpp"
#include "soak/masher.hpp"

namespace glimmerdeep::test {
namespace {

void fight_briefly(const Content& content, GameState state, EncounterId group, Difficulty difficulty, Random& random) {
    Battle battle = begin_battle(content, state, Clash{group}, difficulty);
    for (const Seat seat : battle.living()) AIController::explain(battle, seat);
    while (battle.goes_on_within(6)) {
        const bool is_choosing = battle.state() == BattleState::player_choice;
        play_turn(battle, state, is_choosing ? AIController::choose(battle, battle.actor(), random) : Command{});
    }
    if (battle.state() == BattleState::victory) conclude_battle(battle, state);
    if (battle.state() == BattleState::victory) decode_save(content, encode_save(content, state));
}

void stroll(const Content& content, GameState state, Random& random) {
    Field field(content, state.world);
    for (int leg = 0; leg < 4; ++leg) {
        FieldInput input{.direction = {random.between(-1, 1), random.between(-1, 1)}, .act = true, .sword_damage = 3};
        for (int tick = 0; tick < 15; ++tick, input.act = false) apply_field_report(content, state, field.tick(input));
    }
    decode_save(content, encode_save(content, state));
}

void play_scenes(const Content& content, const GameState& state, const Settings& settings, const DataFolders& pictures,
                 Random random) {
    const ScratchFolder saves;
    Stage stage(content, {pictures, saves.path()});
    stage.settings = settings;
    stage.autosaves = false;
    random.chance(0.3) ? start_new_game(stage) : continue_game(stage, state);
    Masher masher(random);
    Canvas canvas;
    for (int tick = 1; tick <= 400; ++tick) {
        InputFrame input = masher.next();
        input.mouse.reset();  // Each move of it would draw a frame.
        stage.tick(input);
        if (tick % 200 == 40) stage.draw(canvas);
    }
}

}  // namespace

void exercise(const Content& content, const GameState& state, const Settings& settings, const DataFolders& pictures,
              std::uint64_t seed) {
    Random random{seed};
    for (const EncounterData& group : content.encounters) {
        fight_briefly(content, state, content.encounters.id_of(group), settings.difficulty, random);
    }
    stroll(content, state, random);
    if (seed % 8 == 0) play_scenes(content, state, settings, pictures, random);
}

}  // namespace glimmerdeep::test
