#pragma once

#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

class CreditsScene : public Scene {
public:
    explicit CreditsScene(Stage& stage);

    std::string name() const override { return has_ended() ? "the_end" : "credits"; }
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
