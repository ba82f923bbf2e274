// The scenes, bottom to top. Changes are queued, so a scene is never destroyed while its own code runs.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "glimmerdeep/scenes/scene.hpp"

namespace glimmerdeep {

enum class Curtain : std::uint8_t { fade, slow_fade, shatter };

class SceneStack {
public:
    void push(std::unique_ptr<Scene> scene);
    void pop();
    void replace_all(std::unique_ptr<Scene> scene);
    /// Hides the screen, makes the change, and shows it again. No scene runs meanwhile.
    void behind(Curtain curtain, std::function<void()> change);

    void tick(const Controls& controls);
    void draw(const Painter& painter, bool reduced_motion);
    void reload();

    /// Null before the first tick.
    const Scene* top() const { return scenes_.empty() ? nullptr : scenes_.back().get(); }
    bool in_transition() const { return transition_ticks_ >= 0; }

private:
    struct Change {
        std::size_t pops = 0;
        std::unique_ptr<Scene> pushed;
    };

    void settle();

    std::vector<std::unique_ptr<Scene>> scenes_;
    std::deque<Change> changes_;
    bool needs_focus_ = false;
    int page_ticks_ = 0;  // Since a page opened over the world, which it fades in on.
    Curtain curtain_ = Curtain::fade;
    std::function<void()> hidden_change_;
    int transition_ticks_ = -1;
};

}  // namespace glimmerdeep
