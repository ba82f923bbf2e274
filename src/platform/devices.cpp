#include "glimmerdeep/platform/devices.hpp"

#include <map>
#include <set>
#include <utility>

#include "sdl.hpp"

namespace glimmerdeep {
namespace {

struct SpareKey {
    SDL_Scancode key;
    Button button;
    bool reserved = true;  ///< It cannot be bound to anything else.
};

constexpr auto spare_keys = std::to_array<SpareKey>({
    {SDL_SCANCODE_UP, Button::up},
    {SDL_SCANCODE_DOWN, Button::down},
    {SDL_SCANCODE_LEFT, Button::left},
    {SDL_SCANCODE_RIGHT, Button::right},
    {SDL_SCANCODE_RETURN, Button::confirm},
    {SDL_SCANCODE_ESCAPE, Button::cancel},
    {SDL_SCANCODE_KP_ENTER, Button::confirm, false},
    {SDL_SCANCODE_SPACE, Button::confirm, false},
    {SDL_SCANCODE_RSHIFT, Button::dash, false},
});

constexpr std::array pad_names{"A",  "B",  "X",  "Y", "Back", "Guide", "Start", "LS",
                               "RS", "LB", "RB", "↑", "↓",    "←",     "→"};

// A stick lets go later than it takes hold, so that it cannot flutter at the edge.
constexpr int stick_press = 14'000;
constexpr int stick_release = 10'000;

constexpr SDL_JoystickID keyboard = -1;
constexpr int stick = -1;

std::optional<Button> button_for(Control control, const Bindings& bindings) {
    const auto& numbers = control.on_pad ? bindings.pad : bindings.keys;
    const auto* const bound = std::ranges::find(numbers, control.number);
    const auto* const spare =
        control.on_pad ? spare_keys.end() : std::ranges::find(spare_keys, control.number, &SpareKey::key);
    if (spare != spare_keys.end() && (spare->reserved || bound == numbers.end())) return spare->button;
    if (bound != numbers.end()) return static_cast<Button>(bound - numbers.begin());
    return control == Control{true, SDL_CONTROLLER_BUTTON_START} ? std::optional(Button::cancel) : std::nullopt;
}

bool is_bindable(Control control) {
    if (control.on_pad) return control.number != SDL_CONTROLLER_BUTTON_START;
    return control.number != SDL_SCANCODE_F11 && std::ranges::none_of(spare_keys, [&](SpareKey spare) {
               return spare.reserved && spare.key == control.number;
           });
}

}  // namespace

struct Devices::State {
    /// One physical thing that is holding a button down.
    struct Hold {
        SDL_JoystickID device;
        int control;
        Button button;

        auto operator<=>(const Hold&) const = default;
    };

    std::function<Point(Point)> to_canvas;
    Subsystem subsystem{SDL_INIT_GAMECONTROLLER | SDL_INIT_EVENTS};
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads;
    std::set<Hold> holds;
    InputFrame frame;
    bool pad_in_use = false;
    bool has_focus = true;

    void hold(const Hold& held) {
        if (!holds.insert(held).second) return;
        frame.pressed.add(held.button);
        pad_in_use = held.device != keyboard;
    }

    void on_control(SDL_JoystickID device, int number, bool down, const Bindings& bindings) {
        const Control control{device != keyboard, number};
        if (!down) {
            // By control, not by button: it may have been rebound while it was down.
            std::erase_if(holds, [&](const Hold& held) { return held.device == device && held.control == number; });
            return;
        }
        if (is_bindable(control)) frame.control = control;
        if (const std::optional<Button> button = button_for(control, bindings)) hold({device, number, *button});
    }

    void on_stick(const SDL_ControllerAxisEvent& event) {
        const auto lean = [&](Button button, int amount) {
            if (amount > stick_press) hold({event.which, stick, button});
            if (amount < stick_release) holds.erase({event.which, stick, button});
        };
        const bool sideways = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
        if (!sideways && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return;
        lean(sideways ? Button::left : Button::up, -event.value);
        lean(sideways ? Button::right : Button::down, event.value);
    }

    void on_click(const SDL_MouseButtonEvent& event) {
        if (event.button == SDL_BUTTON_RIGHT) frame.pressed.add(Button::cancel);
        if (event.button != SDL_BUTTON_LEFT) return;
        frame.mouse = to_canvas({event.x, event.y});
        frame.clicked = true;
    }

    void on_window(const SDL_WindowEvent& event) {
        if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) has_focus = true;
        if (event.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
        has_focus = false;
        holds.clear();
    }

    void plug_in(int device_index) {
        if (SDL_GameController* pad = SDL_GameControllerOpen(device_index)) {
            pads[SDL_JoystickGetDeviceInstanceID(device_index)].reset(pad);
        }
    }

    void unplug(SDL_JoystickID instance) {
        pads.erase(instance);
        std::erase_if(holds, [&](const Hold& held) { return held.device == instance; });
        pad_in_use = pad_in_use && !pads.empty();
    }

    void handle(const SDL_Event& event, const Bindings& bindings) {
        switch (event.type) {
            case SDL_KEYDOWN:
            case SDL_KEYUP:
                if (event.key.repeat != 0) return;
                return on_control(keyboard, event.key.keysym.scancode, event.type == SDL_KEYDOWN, bindings);
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP:
                return on_control(event.cbutton.which, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN,
                                  bindings);
            case SDL_CONTROLLERAXISMOTION:
                return on_stick(event.caxis);
            case SDL_CONTROLLERDEVICEADDED:
                return plug_in(event.cdevice.which);
            case SDL_CONTROLLERDEVICEREMOVED:
                return unplug(event.cdevice.which);
            case SDL_MOUSEBUTTONDOWN:
                return on_click(event.button);
            case SDL_MOUSEMOTION:
                if (!frame.clicked) frame.mouse = to_canvas({event.motion.x, event.motion.y});
                return;
            case SDL_MOUSEWHEEL:
                if (event.wheel.y != 0) frame.scroll = event.wheel.y > 0 ? -1 : 1;
                return;
            case SDL_WINDOWEVENT:
                return on_window(event.window);
            default:
                return;
        }
    }
};

Devices::Devices(std::function<Point(Point)> to_canvas) : state_(std::make_unique<State>()) {
    state_->to_canvas = std::move(to_canvas);
    // The game pauses without focus anyway, and this way a button let go meanwhile is not missed.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
}
Devices::~Devices() = default;

Devices::Requests Devices::poll(const Bindings& bindings) {
    Requests requests;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        requests.quit |= event.type == SDL_QUIT;
        requests.graphics_were_reset |= event.type == SDL_RENDER_DEVICE_RESET;
        requests.redraw |= event.type == SDL_WINDOWEVENT || requests.graphics_were_reset;
        requests.toggle_fullscreen |=
            event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.scancode == SDL_SCANCODE_F11;
        state_->handle(event, bindings);
    }
    return requests;
}

InputFrame Devices::take_frame() {
    InputFrame frame = std::exchange(state_->frame, {});
    for (const auto& held : state_->holds) frame.held.add(held.button);
    return frame;
}

bool Devices::pad_in_use() const { return state_->pad_in_use; }

bool Devices::has_focus() const { return state_->has_focus; }

std::string name_of(Control control) {
    if (control.number == Bindings::unbound) return "–";
    if (control.on_pad)
        return control.number < std::ssize(pad_names) ? pad_names[control.number]
                                                      : "Button " + std::to_string(control.number);
    const auto key = static_cast<SDL_Scancode>(control.number);
    const std::string in_layout = SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetKeyName(SDL_GetKeyFromScancode(key)) : "";
    return in_layout.empty() ? SDL_GetScancodeName(key) : in_layout;
}

}  // namespace glimmerdeep
