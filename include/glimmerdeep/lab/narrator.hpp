// Tells a battle blow by blow, in plain text.
#pragma once

#include <array>
#include <string>

#include "glimmerdeep/battle/battle.hpp"

namespace glimmerdeep {

class Narrator {
public:
    /// `battle` has not begun, and outlives the narrator.
    explicit Narrator(const Battle& battle);

    /// One line, indented by how much it matters. Events must come in order, each before the next turn is played.
    std::string tell(const BattleEvent& event);
    std::string ending() const;

private:
    std::string tell_action(const BattleEvent& event) const;
    std::string tell_result(const BattleEvent& event) const;
    std::string tell_hp_change(const BattleEvent& event) const;

    const Battle& battle_;
    /// As they were at the event being told: by the end of the turn, a boss may have another.
    std::array<std::string, seat_count> names_;
};

}  // namespace glimmerdeep
