#include "coming_pictures.hpp"

namespace glimmerdeep {
namespace {

void expect_party(Stage& stage, const GameState& state, const std::string& folder) {
    for (const auto& hero : state.party)
        stage.pictures.asset(folder + stage.content.characters[hero.character].sprite).expect();
}

}  // namespace

void expect_backdrop(Stage& stage, const std::string& name) {
    for (const char* layer : {"", "_life", "_front"}) stage.pictures.asset("backdrops/" + name + layer).expect();
}

void expect_battle(Stage& stage, EncounterId encounter) {
    expect_party(stage, stage.state, "battlers/");
    for (const EnemyId enemy : stage.content.encounters[encounter].enemies)
        stage.pictures.asset("battlers/" + stage.content.enemies[enemy].sprite).expect();
    expect_backdrop(stage, backdrop_of(stage, encounter));
}

void expect_enemies(Stage& stage, const Battle& battle) {
    for (const Seat seat : battle.living() & Seats::enemies())
        stage.pictures.asset("battlers/" + battle[seat].data->sprite).expect();
}

void expect_map(Stage& stage, MapId map, const GameState& state) {
    // Props are small enough to load as they come into view; the sheets that the ground is cut from are not.
    const Scenery& scenery = stage.content.maps[map].scenery;
    std::vector<int> tiles_cut(scenery.images.size());
    for (const Tile& tile : scenery.tiles) {
        if (++tiles_cut[tile.image] == 2) stage.pictures.in_file(scenery.images[tile.image]).expect();
    }
    expect_party(stage, state, "field/");
    for (const Person& person : stage.content.maps[map].people) {
        if (is_present(person, state.world.flags)) stage.pictures.asset("field/" + person.sprite).expect();
    }
}

const std::string& backdrop_of(const Stage& stage, EncounterId encounter) {
    const std::string& own = stage.content.encounters[encounter].backdrop;
    return own.empty() ? stage.content.maps[stage.state.world.map].backdrop : own;
}

}  // namespace glimmerdeep
