// Animated pictures: a sheet, cut into frames by its layout.
#pragma once

#include "glimmerdeep/content/sheet.hpp"
#include "glimmerdeep/platform/canvas.hpp"
#include "glimmerdeep/ui/pictures.hpp"

namespace glimmerdeep {

class Sprite {
public:
    /// Without a layout, the picture is one frame that stands on the middle of its bottom edge.
    Sprite(Picture& picture, std::optional<SheetLayout> layout);

    bool has(std::string_view animation) const { return layout_.animations.contains(animation); }
    /// The best there is for this facing: "walk_left", "walk", "idle_left" or "idle".
    std::string facing(std::string_view animation, Facing facing) const;
    float duration(std::string_view animation) const;
    /// What the idle pose covers, relative to the feet.
    Rect body() const { return body_; }
    /// The same for all the idle frames together, wingbeats included.
    Rect extent() const;

    /// All that any frame or its shadow can cover, relative to the feet, when it is not flipped.
    Rect reach() const;

    /// An animation that the sheet lacks shows as idle.
    void draw(Canvas& canvas, std::string_view animation, float seconds, Point feet, const Paint& paint = {}) const;
    void draw_on_shadow(Canvas& canvas, std::string_view animation, float seconds, Point feet,
                        const Paint& paint = {}) const;
    void draw_frame(Canvas& canvas, std::string_view animation, int frame, Point feet, const Paint& paint = {}) const;
    void draw_face(Canvas& canvas, const Rect& area, const Paint& paint = {}) const;

private:
    Point shadow_radii() const;
    AnimationLayout layout_of(std::string_view animation) const;
    Rect source_of(const AnimationLayout& animation, int frame) const;

    Picture& picture_;
    SheetLayout layout_;
    Rect body_;
    mutable std::optional<Rect> extent_;
};

class Sprites {
public:
    explicit Sprites(Pictures& pictures) : pictures_(pictures) {}

    /// Like ("field", "aiden"). A sheet that does not exist draws as nothing.
    const Sprite& get(std::string_view folder, std::string_view name);
    /// A battler or a figure without a sheet is drawn as the stand-in.
    const Sprite& get_or_stand_in(std::string_view folder, std::string_view name);
    void forget() { by_name_.clear(); }

private:
    Pictures& pictures_;
    std::map<std::string, Sprite, std::less<>> by_name_;
};

}  // namespace glimmerdeep
