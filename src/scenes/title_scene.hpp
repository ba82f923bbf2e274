#pragma once

#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

class TitleScene : public Scene {
public:
    explicit TitleScene(Stage& stage);

    Screen screen() const override { return Screen::title; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    const Menu* menu() const override { return &menu_; }

private:
    Menu menu_;
};

}  // namespace glimmerdeep
