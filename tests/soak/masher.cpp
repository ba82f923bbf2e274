#include "soak/masher.hpp"

#include "glimmerdeep/core/oddment.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep::test {
namespace {

/// But for the weight, chances on each tick.
struct Mood {
    double weight = 1;
    double new_hold = 0;
    double arrow = 0;
    double confirm = 0;
    double cancel = 0;
    double mouse = 0;
    double fist = 0;  ///< Any number of any buttons at once.
};

constexpr auto moods = std::to_array<Mood>({
    {.weight = 4, .new_hold = 0.03, .confirm = 0.04},                   // Wandering.
    {.weight = 3, .new_hold = 0.05, .arrow = 0.05, .confirm = 0.3},     // In a hurry.
    {.weight = 2, .arrow = 0.25, .confirm = 0.12, .cancel = 0.05},      // Browsing.
    {.weight = 3, .new_hold = 0.03, .confirm = 0.02, .cancel = 0.004},  // Dawdling.
    {.weight = 1, .cancel = 0.3},                                       // Backing out.
    {.weight = 1, .cancel = 0.01, .mouse = 0.08},                       // Pointing.
    {.weight = 1, .new_hold = 0.3, .mouse = 0.01, .fist = 0.3},         // Falling on the keyboard.
});
constexpr double mood_swing = 1.0 / (3 * ticks_per_second);

Button any_arrow(Random& random) { return static_cast<Button>(random.below(4)); }

Buttons any_buttons(Random& random) {
    const std::uint64_t half = random.next();
    return {static_cast<std::uint16_t>(half & random.next() & ((1U << button_count) - 1))};
}

Buttons any_hold(Random& random) {
    Buttons held;
    for (int arrows = random.between(1, 2); arrows > 0; --arrows) held.add(any_arrow(random));
    if (random.chance(0.5)) held.add(Button::dash);
    return held;
}

}  // namespace

InputFrame Masher::next() {
    if (random_.chance(mood_swing)) {
        mood_ = static_cast<int>(pick_oddment(moods, &Mood::weight, random_) - moods.data());
        held_ = {};
    }
    const Mood& mood = moods.at(mood_);
    if (random_.chance(mood.new_hold)) held_ = any_hold(random_);
    InputFrame input{held_};
    if (random_.chance(mood.fist)) {
        input = {any_buttons(random_), any_buttons(random_)};
        input.control = Control{random_.chance(0.5), random_.below(40)};
    }
    if (random_.chance(mood.arrow)) input.pressed.add(any_arrow(random_));
    if (random_.chance(mood.confirm)) input.pressed.add(Button::confirm);
    if (random_.chance(mood.cancel)) input.pressed.add(Button::cancel);
    if (random_.chance(mood.mouse)) {
        // The bars round a window of another shape lie off the canvas.
        const Rect window = screen_bounds.grown(9);
        input.mouse = Point{random_.between(window.x, window.right()), random_.between(window.y, window.bottom())};
        input.clicked = random_.chance(0.6);
    }
    if (random_.chance(mood.mouse)) input.scroll = random_.chance(0.5) ? 1 : -1;
    return input;
}

}  // namespace glimmerdeep::test
