// Counts up what a battle was worth.
#pragma once

#include <functional>

#include "glimmerdeep/game/encounter.hpp"
#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

class VictoryScene : public Scene {
public:
    /// The stage's state has the spoils already. `animate_behind` keeps the heroes cheering.
    VictoryScene(Stage& stage, Spoils spoils, std::function<void()> animate_behind);

    Screen screen() const override { return Screen::victory; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    Layer layer() const override { return Layer::popup; }

private:
    int counted(int total) const;
    /// The hero with as much of the XP as has been counted so far.
    Hero counted_hero(int place) const;
    int levels_counted() const;
    void draw_hero(const Painter& painter, int place, const Rect& area) const;

    Spoils spoils_;
    std::function<void()> animate_behind_;
    int ticks_ = 0;
};

}  // namespace glimmerdeep
