#pragma once

#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

class CreditsScene : public Scene {
public:
    explicit CreditsScene(Stage& stage);

    Screen screen() const override { return has_ended() ? Screen::the_end : Screen::credits; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;

private:
    /// The pixels that the text scrolls before "The End" stands in the middle.
    int length() const;
    bool has_ended() const { return scrolled_ >= static_cast<float>(length()); }

    std::int64_t play_ticks_;
    float scrolled_ = 0;
};

}  // namespace glimmerdeep
