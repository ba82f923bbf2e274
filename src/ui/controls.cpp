#include "glimmerdeep/ui/controls.hpp"

namespace glimmerdeep {
namespace {

constexpr int repeat_delay = 20;
constexpr int repeat_interval = 5;

Point axes(auto is_down) {
    return {is_down(Button::right) - is_down(Button::left), is_down(Button::down) - is_down(Button::up)};
}

}  // namespace

void Controls::advance(InputFrame frame) {
    frame_ = frame;
    for (int index = 0; index < button_count; ++index) {
        const auto button = static_cast<Button>(index);
        held_ticks_[index] = frame.held.has(button) && !pressed(button) ? held_ticks_[index] + 1 : 0;
    }
}

Point Controls::direction() const {
    return axes([this](Button button) { return held(button); });
}

Point Controls::nudge() const {
    return frame_.scroll != 0 ? Point{0, frame_.scroll}
                              : axes([this](Button button) { return pressed(button) || repeats(button); });
}

bool Controls::repeats(Button button) const {
    const int ticks = held_ticks_[static_cast<int>(button)];
    return ticks >= repeat_delay && ticks % repeat_interval == 0;
}

}  // namespace glimmerdeep
