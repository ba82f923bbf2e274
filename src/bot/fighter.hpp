// The bot in battle: the expert policy, with medicine in an emergency.
#pragma once

#include "glimmerdeep/scenes/battle_scene.hpp"

namespace glimmerdeep {

class Fighter {
public:
    explicit Fighter(Random random) : random_(random) {}

    /// The scene must be prompting.
    Button press(const BattleScene& scene, const GameState& state);
    /// Call it whenever the scene is not prompting.
    void forget() { command_.reset(); }

private:
    Random random_;
    std::optional<Command> command_;
};

}  // namespace glimmerdeep
