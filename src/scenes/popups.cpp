#include "popups.hpp"

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

constexpr int text_life = 56;
constexpr int longest_life = 4 * ticks_per_second;
constexpr int digit_advance = 10;
constexpr int stacked_line_height = 18;

int bounce_at(float age) { return rounded(16 * arc(age / 16) + 4 * arc((age - 16) / 8)); }

void draw_number(const Painter& painter, const Sprite& digits, const Popup& popup, Point at, float opacity) {
    const std::string text = std::to_string(*popup.digits);
    const int half_width = static_cast<int>(text.size()) * digit_advance / 2;
    // A shade behind it, or a white number would vanish into a white monster.
    painter.canvas.fill_ellipse(at - Point{0, bounce_at(popup.age) + 1}, {half_width + 6, 11},
                                ink::night.faded(0.55F * opacity));
    at.x -= half_width;
    float age = popup.age;
    for (const char digit : text) {
        const int bounce = bounce_at(age);
        if (age >= 0)
            digits.draw_frame(painter.canvas, popup.style, digit - '0', at - Point{0, bounce + 8},
                              {.opacity = opacity});
        at.x += digit_advance;
        age -= 2;
    }
}

}  // namespace

void Popups::stack(Popup text) {
    const auto is_in_the_way = [&](const Popup& other) {
        return other.effect.empty() && other.follows == text.follows && other.at == text.at;
    };
    while (std::ranges::any_of(popups_, is_in_the_way)) text.at.y -= stacked_line_height;
    add(std::move(text));
}

void Popups::tick() {
    for (Popup& popup : popups_) ++popup.age;
    std::erase_if(popups_,
                  [](const Popup& popup) { return popup.age > (popup.effect.empty() ? text_life : longest_life); });
}

void Popups::draw_effects(const Painter& painter, Sprites& sprites, const OriginOf& origin_of) const {
    for (const Popup& popup : popups_) {
        if (popup.effect.empty()) continue;
        const Sprite& effect = sprites.get("effects", popup.effect);
        const float seconds = popup.age * tick_seconds;
        if (seconds < effect.duration("play"))
            effect.draw(painter.canvas, "play", seconds, origin_of(popup.follows) + popup.at,
                        {.flip_x = popup.mirrored});
    }
}

void Popups::draw_texts(const Painter& painter, Sprites& sprites, const OriginOf& origin_of) const {
    for (const Popup& popup : popups_) {
        if (!popup.effect.empty()) continue;
        const Point at = origin_of(popup.follows) + popup.at;
        const float opacity = progress(text_life - popup.age, 10);
        if (popup.digits) {
            draw_number(painter, sprites.get("ui", "digits"), popup, at, opacity);
        } else {
            painter.text(popup.word, at - Point{0, bounce_at(popup.age) + line_height / 2},
                         {.color = popup.color.faded(opacity), .align = Align::centre, .outlined = true});
        }
    }
}

}  // namespace glimmerdeep
