// The game's one visual style: panels, text, icons and bars on a canvas.
#pragma once

#include "glimmerdeep/platform/canvas.hpp"
#include "glimmerdeep/platform/font.hpp"
#include "glimmerdeep/ui/pictures.hpp"

namespace glimmerdeep {

namespace ink {
constexpr Color plain = Color::hex(0xf4f2ff);
constexpr Color gold = Color::hex(0xffe27a);
constexpr Color soft = Color::hex(0xaeb4de);
constexpr Color disabled = Color::hex(0x6f7099);
constexpr Color good = Color::hex(0x8fe06a);
constexpr Color warning = Color::hex(0xffa640);
constexpr Color bad = Color::hex(0xff6a5e);
constexpr Color mana = Color::hex(0x6cb8ff);
constexpr Color resonance = Color::hex(0xdc92ff);
constexpr Color night = Color::hex(0x0b0a1c);
}  // namespace ink

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Color color = ink::plain;
    Align align = Align::left;
    bool small = false;
    bool outlined = false;  ///< For text that stands on the scene instead of a panel.
    int max_width = 0;      ///< Longer text ends in an ellipsis; 0 for no limit.
};

struct Fonts {
    explicit Fonts(const Pictures& assets);

    Font text;
    Font small;
};

constexpr int line_height = 16;
constexpr int small_line_height = 11;
constexpr int icon_size = 16;

struct Painter {
    Canvas& canvas;
    Pictures& pictures;
    Fonts& fonts;
    float seconds = 0;  ///< Since launch, for whatever bobs or blinks.
    float blend = 1;    ///< How far this frame lies between the last tick but one and the last.

    /// `at` is the top of the line. Returns the width.
    int text(std::string_view words, Point at, const TextStyle& style = {}) const;
    /// Returns the height.
    int paragraph(std::string_view words, const Rect& area, const TextStyle& style = {}) const;
    void panel(const Rect& area, bool active = true) const;
    /// A panel in the middle of the screen's width, as wide as its one line of gold text needs.
    void banner(std::string_view words, int top) const;
    void highlight(const Rect& area) const;
    /// A small dark plate that keeps text readable on any scene.
    void plate(const Rect& area, float opacity = 1) const;
    void icon(std::string_view name, Point at, float opacity = 1) const;
    /// `trail` is a larger share still draining away.
    void bar(const Rect& area, float share, Color color, float trail = 0) const;
    void cursor(Point tip) const;
    void pointer(Point tip) const;
    /// A key cap and what it does. Returns the width.
    int prompt(std::string_view key, std::string_view action, Point at, Color color = ink::soft) const;
    int prompt_width(std::string_view key, std::string_view action) const;
    /// Swings between 0 and 1.
    float pulse(float per_second) const;
};

Color health_color(float share);

}  // namespace glimmerdeep
