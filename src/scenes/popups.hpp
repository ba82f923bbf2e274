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
    int age = 0;
};

class Popups {
public:
    /// Where the thing that a popup follows is on the canvas.
    using OriginOf = std::function<Point(int)>;

    void add(Popup popup) { popups_.push_back(std::move(popup)); }
    /// Adds a number or a word on the lowest line that is free over the thing that it follows.
    void stack(Popup text);
    void tick();
    void draw_effects(const Painter& painter, Sprites& sprites, const OriginOf& origin_of) const;
    void draw_texts(const Painter& painter, Sprites& sprites, const OriginOf& origin_of) const;

private:
    std::vector<Popup> popups_;
};

}  // namespace glimmerdeep
