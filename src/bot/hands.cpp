#include "hands.hpp"

namespace glimmerdeep {

Button press_toward(const Menu& menu, const Pick& pick) {
    const auto wanted = std::ranges::find_if(
        menu.entries(), [&](const MenuEntry& entry) { return pick == Pick{entry.value} || pick == Pick{entry.label}; });
    if (wanted == menu.entries().end() || !wanted->enabled) return Button::cancel;
    const auto index = static_cast<int>(wanted - menu.entries().begin());
    if (index / menu.rows() != menu.cursor() / menu.rows()) return index > menu.cursor() ? Button::right : Button::left;
    if (index != menu.cursor()) return index > menu.cursor() ? Button::down : Button::up;
    return Button::confirm;
}

Button press_next(const Menu* menu, Picks& picks) {
    if (picks.empty()) return Button::cancel;
    const Button* as_it_is = std::get_if<Button>(&picks.front());
    const Button button =
        as_it_is != nullptr ? *as_it_is : (menu == nullptr ? Button::cancel : press_toward(*menu, picks.front()));
    if (as_it_is != nullptr || button == Button::confirm) {
        picks.pop_front();
    } else if (button == Button::cancel) {
        picks.clear();
    }
    return button;
}

}  // namespace glimmerdeep
