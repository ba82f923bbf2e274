// The frame that every full-screen menu shares: a title, a body and a line of help.
#pragma once

#include "widgets.hpp"

namespace glimmerdeep {

constexpr Rect page_body{16, 38, 608, 282};
constexpr Rect page_left{page_body.x, page_body.y, 250, page_body.height};
constexpr Rect page_right{page_left.right() + 2, page_body.y, page_body.width - page_left.width - 2, page_body.height};

class Page : public Scene {
public:
    using Scene::Scene;

    Layer layer() const override { return Layer::page; }
    Rect back_button() const override { return {page_body.right() - 68, page_body.y - 32, 68, 30}; }

protected:
    void draw_frame(const Painter& painter, std::string_view title, std::string_view help) const;
    /// A short menu over a long one, on the left.
    static void draw_stacked(const Painter& painter, const Menu& upper, const Menu& lower, bool is_in_lower);
    /// Runs the page's outermost menu, and closes the page on cancel. True when an entry is chosen.
    bool choose_or_leave(Menu& menu, const Controls& controls);
};

}  // namespace glimmerdeep
