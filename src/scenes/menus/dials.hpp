// A menu whose rows are settings, turned with left and right.
#pragma once

#include "widgets.hpp"

namespace glimmerdeep {

struct Dial {
    std::string label;
    std::string help;
    std::vector<std::string> positions;  ///< None makes it a button, for which `turn_to` is called with 0.
    int position = 0;
    std::function<void(int)> turn_to;
};

/// For an enum or a bool: the positions name its values in order.
template <class Value>
Dial dial_for(Value& value, std::string label, std::string help, std::vector<std::string> positions) {
    return {std::move(label), std::move(help), std::move(positions), static_cast<int>(value),
            [&value](int position) { value = static_cast<Value>(position); }};
}

class Dials {
public:
    explicit Dials(std::vector<Dial> dials);

    /// `chosen` means that a dial was turned.
    MenuEvent operate(const Stage& stage, const Controls& controls);
    void draw(const Painter& painter, const Rect& area) const;

    const Menu& menu() const { return menu_; }
    const std::string& help() const { return dials_[menu_.cursor()].help; }

private:
    std::vector<Dial> dials_;
    Menu menu_;
};

}  // namespace glimmerdeep
