#include <catch2/catch.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

InputFrame mash(Random& random, Buttons& held) {
    if (random.chance(0.05)) held = {static_cast<std::uint16_t>(random.next() & random.next() & 0b100'1111)};
    InputFrame input{held};
    if (random.chance(0.25))
        input.pressed.add(random.chance(0.5) ? Button::confirm : static_cast<Button>(random.below(button_count)));
    if (random.chance(0.002))
        input = {.mouse = Point{random.between(-9, 650), random.between(-9, 370)}, .clicked = true};
    if (random.chance(0.002)) input.control = Control{random.chance(0.5), random.below(40)};
    return input;
}

}  // namespace

TEST_CASE("Random buttons on every map never crash the game or leave a state that will not save", "[scenes]") {
    const Content& content = shipped();
    std::set<std::string> screens;
    for (const MapData& map : content.maps) {
        CAPTURE(map.id);
        const TempFolder saves;
        Random random{content.maps.id_of(map).index};
        Stage stage(content, {{game_folder()}, saves.path(), random.next()});
        GameState state = new_game(content, random.next());
        for (const CharacterData& character : content.characters)
            join(content, state, content.characters.id_of(character));
        for (const ItemData& item : content.items) state.add_item(item, 2);
        grow_to(content, state.party, random.between(1, 9));
        travel(content, state, content.maps.id_of(map), "start");
        continue_game(stage, state);
        Canvas canvas;
        Buttons held;
        for (int tick = 0; tick < 6'000; ++tick) {
            stage.tick(mash(random, held));
            screens.insert(stage.scenes.top()->name());
            if (tick % 150 == 0) stage.draw(canvas, 0.5F);
        }
        if (!stage.state.party.empty()) CHECK(decode_save(content, encode_save(content, stage.state)) == stage.state);
    }
    CHECK(screens.size() > 20);
}

}  // namespace glimmerdeep::test
