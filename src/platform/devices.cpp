#include "glimmerdeep/platform/devices.hpp"

#include <array>
#include <map>
#include <set>
#include <utility>

#include "sdl.hpp"

namespace glimmerdeep {
namespace {

struct KeyBinding {
    SDL_Scancode key;
    Button button;
};
struct PadBinding {
    SDL_GameControllerButton pad_button;
    Button button;
    const char* label;
};

// The first binding of each button is the one that prompts show.
constexpr auto key_bindings = std::to_array<KeyBinding>({
    {SDL_SCANCODE_UP, Button::up},
    {SDL_SCANCODE_W, Button::up},
    {SDL_SCANCODE_DOWN, Button::down},
    {SDL_SCANCODE_S, Button::down},
    {SDL_SCANCODE_LEFT, Button::left},
    {SDL_SCANCODE_A, Button::left},
    {SDL_SCANCODE_RIGHT, Button::right},
    {SDL_SCANCODE_D, Button::right},
    {SDL_SCANCODE_Z, Button::confirm},
    {SDL_SCANCODE_RETURN, Button::confirm},
    {SDL_SCANCODE_KP_ENTER, Button::confirm},
    {SDL_SCANCODE_SPACE, Button::confirm},
    {SDL_SCANCODE_X, Button::cancel},
    {SDL_SCANCODE_ESCAPE, Button::cancel},
    {SDL_SCANCODE_LSHIFT, Button::dash},
    {SDL_SCANCODE_RSHIFT, Button::dash},
    {SDL_SCANCODE_Q, Button::auto_battle},
    {SDL_SCANCODE_E, Button::battle_speed},
    {SDL_SCANCODE_F3, Button::overlay},
});

constexpr auto pad_bindings = std::to_array<PadBinding>({
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up, "↑"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down, "↓"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left, "←"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right, "→"},
    {SDL_CONTROLLER_BUTTON_A, Button::confirm, "A"},
    {SDL_CONTROLLER_BUTTON_B, Button::cancel, "B"},
    {SDL_CONTROLLER_BUTTON_START, Button::cancel, "Start"},
    {SDL_CONTROLLER_BUTTON_X, Button::dash, "X"},
    {SDL_CONTROLLER_BUTTON_Y, Button::auto_battle, "Y"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::battle_speed, "RB"},
});

// A stick lets go later than it takes hold, so that it cannot flutter at the edge.
constexpr int stick_press = 14'000;
constexpr int stick_release = 10'000;

constexpr SDL_JoystickID keyboard = -1;
constexpr int stick_control = -1;

/// One physical thing that is holding a button down.
struct Hold {
    SDL_JoystickID device;
    int control;
    Button button;

    auto operator<=>(const Hold&) const = default;
};

}  // namespace

struct Devices::State {
    Subsystem subsystem{SDL_INIT_GAMECONTROLLER | SDL_INIT_EVENTS};
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads;
    std::set<Hold> holds;
    Buttons pressed;
    bool pad_in_use = false;

    void set(const Hold& hold, bool down) {
        if (!down) {
            holds.erase(hold);
        } else if (holds.insert(hold).second) {
            pressed.add(hold.button);
            pad_in_use = hold.device != keyboard;
        }
    }

    void on_key(const SDL_KeyboardEvent& event) {
        for (const auto [key, button] : key_bindings) {
            if (key == event.keysym.scancode) set({keyboard, key, button}, event.state == SDL_PRESSED);
        }
    }

    void on_pad_button(const SDL_ControllerButtonEvent& event) {
        for (const PadBinding& binding : pad_bindings) {
            if (binding.pad_button != event.button) continue;
            set({event.which, event.button, binding.button}, event.state == SDL_PRESSED);
        }
    }

    void on_stick(const SDL_ControllerAxisEvent& event) {
        const auto lean = [&](Button button, int amount) {
            const Hold hold{event.which, stick_control, button};
            set(hold, amount > (holds.contains(hold) ? stick_release : stick_press));
        };
        const bool sideways = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
        if (!sideways && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return;
        lean(sideways ? Button::left : Button::up, -event.value);
        lean(sideways ? Button::right : Button::down, event.value);
    }

    void plug_in(int device_index) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(device_index)) {
            pads[SDL_JoystickGetDeviceInstanceID(device_index)].reset(pad);
        }
    }

    void unplug(SDL_JoystickID instance) {
        pads.erase(instance);
        std::erase_if(holds, [&](const Hold& hold) { return hold.device == instance; });
        pad_in_use = pad_in_use && !pads.empty();
    }
};

Devices::Devices() : state_(std::make_unique<State>()) {}
Devices::~Devices() = default;

Devices::Requests Devices::poll() {
    Requests requests;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
            case SDL_QUIT:
                requests.quit = true;
                break;
            case SDL_KEYDOWN:
                if (event.key.repeat != 0) break;
                if (event.key.keysym.scancode == SDL_SCANCODE_F11) requests.toggle_fullscreen = true;
                [[fallthrough]];
            case SDL_KEYUP:
                state_->on_key(event.key);
                break;
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP:
                state_->on_pad_button(event.cbutton);
                break;
            case SDL_CONTROLLERAXISMOTION:
                state_->on_stick(event.caxis);
                break;
            case SDL_CONTROLLERDEVICEADDED:
                state_->plug_in(event.cdevice.which);
                break;
            case SDL_CONTROLLERDEVICEREMOVED:
                state_->unplug(event.cdevice.which);
                break;
            case SDL_WINDOWEVENT:
                if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) state_->holds.clear();
                break;
            default:
                break;
        }
    }
    return requests;
}

InputFrame Devices::take_frame() {
    InputFrame frame{.pressed = std::exchange(state_->pressed, {})};
    for (const Hold& hold : state_->holds) frame.held.add(hold.button);
    return frame;
}

std::string Devices::label(Button button) const {
    const auto* const on_pad = std::ranges::find(pad_bindings, button, &PadBinding::button);
    if (state_->pad_in_use && on_pad != pad_bindings.end()) return on_pad->label;
    return SDL_GetKeyName(SDL_GetKeyFromScancode(std::ranges::find(key_bindings, button, &KeyBinding::button)->key));
}

}  // namespace glimmerdeep
