// Short-lived things over a scene: effects, bouncing numbers and words.
#pragma once

#include <optional>

#include "glimmerdeep/scenes/sprites.hpp"
#include "glimmerdeep/ui/painter.hpp"

namespace glimmerdeep {

struct Popup {
    std::string effect;
    std::optional<int> digits;
    std::string style;  ///< The row of ui/digits.
    std::string word;
    Color color = ink::plain;
    Point at;
    int follows = -1;  ///< The owner's name for something that `at` is relative to.
    bool mirrored = false;
    int age = 0;  ///< Negative to start late.
};

class Popups {
public:
    void add(Popup popup) { popups_.push_back(std::move(popup)); }
    void tick();
    void draw(const Painter& painter, Sprites& sprites, Point offset) const {
        draw(painter, sprites, [offset](int /*follows*/) { return offset; });
    }
    void draw(const Painter& painter, Sprites& sprites, const std::function<Point(int)>& origin_of) const;

private:
    std::vector<Popup> popups_;
};

/// A sprite standing on its shadow.
void draw_figure(const Painter& painter, const Sprite& sprite, std::string_view animation, float seconds, Point feet,
                 const Paint& paint = {});

}  // namespace glimmerdeep
