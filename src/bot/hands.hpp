// Working a menu with buttons.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>

#include "glimmerdeep/ui/menu.hpp"

namespace glimmerdeep {

/// An entry, by its value or its label, or a button to press as it is.
using Pick = std::variant<int, std::string, Button>;
using Picks = std::deque<Pick>;

/// The next press on the way to choosing the entry; cancel if the menu has no such entry.
Button press_toward(const Menu& menu, const Pick& pick);
/// The next press of a plan, which drops each pick as it is made. With the plan done, it backs out.
Button press_next(const Menu* menu, Picks& picks);

}  // namespace glimmerdeep
