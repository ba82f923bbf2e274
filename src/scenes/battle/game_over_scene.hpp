#pragma once

#include <functional>

#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

class GameOverScene : public Scene {
public:
    GameOverScene(Stage& stage, std::function<void()> retry);

    Screen screen() const override { return Screen::game_over; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    Layer layer() const override { return Layer::popup; }
    const Menu* menu() const override;

private:
    std::function<void()> retry_;
    Menu menu_;
    int ticks_ = 0;
};

}  // namespace glimmerdeep
