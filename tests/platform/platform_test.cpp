#include <SDL.h>
#include <catch2/catch.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/platform/audio.hpp"
#include "glimmerdeep/platform/devices.hpp"
#include "glimmerdeep/platform/font.hpp"

namespace glimmerdeep::test {
namespace {

struct Desk {
    Devices devices{[](Point point) { return point / 2; }};
    Bindings bindings;

    InputFrame frame() {
        devices.poll(bindings);
        return devices.take_frame();
    }
    static void key(SDL_Scancode code, bool down) {
        SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = code}}};
        SDL_PushEvent(&event);
    }
};

}  // namespace

TEST_CASE_METHOD(Desk, "A tap between two ticks is not lost", "[platform]") {
    key(SDL_SCANCODE_RETURN, true);
    key(SDL_SCANCODE_RETURN, false);
    CHECK(frame() == InputFrame::tap(Button::confirm));
    CHECK(frame() == InputFrame{});
}

TEST_CASE_METHOD(Desk, "Each default key does what the manual says", "[platform]") {
    const auto [code, button] = GENERATE(table<SDL_Scancode, Button>({{SDL_SCANCODE_W, Button::up},
                                                                      {SDL_SCANCODE_S, Button::down},
                                                                      {SDL_SCANCODE_A, Button::left},
                                                                      {SDL_SCANCODE_D, Button::right},
                                                                      {SDL_SCANCODE_UP, Button::up},
                                                                      {SDL_SCANCODE_Z, Button::confirm},
                                                                      {SDL_SCANCODE_SPACE, Button::confirm},
                                                                      {SDL_SCANCODE_X, Button::cancel},
                                                                      {SDL_SCANCODE_ESCAPE, Button::cancel},
                                                                      {SDL_SCANCODE_LSHIFT, Button::dash},
                                                                      {SDL_SCANCODE_Q, Button::auto_battle},
                                                                      {SDL_SCANCODE_E, Button::battle_speed},
                                                                      {SDL_SCANCODE_F3, Button::overlay}}));
    key(code, true);
    CHECK(frame().held == InputFrame::tap(button).pressed);
}

TEST_CASE_METHOD(Desk, "On a French keyboard the same four keys steer, whatever their letters", "[platform]") {
    const auto [code, letter, button] =
        GENERATE(table<SDL_Scancode, SDL_Keycode, Button>({{SDL_SCANCODE_W, SDLK_z, Button::up},
                                                           {SDL_SCANCODE_A, SDLK_q, Button::left},
                                                           {SDL_SCANCODE_Z, SDLK_w, Button::confirm}}));
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = code, .sym = letter}}};
    SDL_PushEvent(&event);
    CHECK(frame().held == InputFrame::tap(button).pressed);
}

TEST_CASE_METHOD(Desk, "Rebinding swaps keys, and losing the focus lets go of them", "[platform]") {
    bindings.bind(Button::dash, {false, SDL_SCANCODE_Z});
    key(SDL_SCANCODE_LSHIFT, true);
    CHECK(frame().held.has(Button::confirm));
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
    CHECK(frame().held == Buttons{});
    CHECK_FALSE(devices.has_focus());
}

TEST_CASE_METHOD(Desk, "A pad can be plugged in, steer with its stick, and be unplugged mid-walk", "[platform]") {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    REQUIRE(index >= 0);
    frame();
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    REQUIRE(pad != nullptr);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    const InputFrame pushed = frame();
    CHECK(pushed.held.has(Button::right));
    CHECK(pushed.pressed.has(Button::confirm));
    CHECK(devices.pad_in_use());
    SDL_JoystickDetachVirtual(index);
    CHECK(frame().held == Buttons{});
    CHECK_FALSE(devices.pad_in_use());
}

TEST_CASE("Without an audio device the game runs silently", "[platform]") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "no such driver", SDL_HINT_OVERRIDE);
    Audio audio;
    audio.play_music(game_folder() / "assets/music/title.ogg", MusicMode::loop);
    audio.play_sound(game_folder() / "assets/sounds/confirm.ogg");
    audio.tick();
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

TEST_CASE("Text in any script wraps within its line and loses nothing", "[platform]") {
    Font font(game_folder() / "assets/fonts/text.bdf");
    const std::string text =
        GENERATE("The lantern gutters, but it is not out.", "Donaudampfschifffahrtsgesellschaftskapitän",
                 "水晶の洞窟の奥深くで守護者が目を覚ました", "Хранитель кристалла проснулся");
    std::string joined;
    for (const std::string& line : font.wrap(text, 90)) {
        CHECK(font.width(line) <= 90);
        CHECK_FALSE(font.render(line).visible_part(font.render(line).bounds()).empty());
        joined += line;
    }
    const auto without_spaces = [](std::string words) {
        std::erase(words, ' ');
        return words;
    };
    CHECK(without_spaces(joined) == without_spaces(text));
    CHECK(font.width(font.fit(text, 90)) <= 90);
}

}  // namespace glimmerdeep::test
