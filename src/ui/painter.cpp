#include "glimmerdeep/ui/painter.hpp"

#include <numbers>

namespace glimmerdeep {
namespace {

constexpr int slice = 8;

void draw_nine_slice(Canvas& canvas, const Image& image, const Rect& area) {
    // The first and last pieces are corners; the middle one repeats, and is cut short to fit.
    const auto for_each_piece = [](int length, auto&& visit) {
        const int corner = std::min(slice, length / 2);
        visit(0, 0, corner);
        for (int at = corner; at < length - corner; at += slice)
            visit(slice, at, std::min(slice, length - corner - at));
        visit(3 * slice - corner, length - corner, corner);
    };
    for_each_piece(area.height, [&](int source_y, int y, int height) {
        for_each_piece(area.width, [&](int source_x, int x, int width) {
            canvas.draw(image, {source_x, source_y, width, height}, {area.x + x, area.y + y});
        });
    });
}

int key_cap_width(Font& font, std::string_view key) { return std::max(font.width(key) + 6, 12); }

std::filesystem::path font_file(const Pictures& assets, const char* name) { return assets.find(name).value_or(name); }

}  // namespace

Fonts::Fonts(const Pictures& assets)
    : text(font_file(assets, "fonts/text.bdf")), small(font_file(assets, "fonts/small.bdf")) {}

int Painter::text(std::string_view words, Point at, const TextStyle& style) const {
    Font& font = style.small ? fonts.small : fonts.text;
    const Image& line = style.max_width > 0 ? font.render(font.fit(words, style.max_width)) : font.render(words);
    const int width = line.size().x;
    at += {style.align == Align::left ? 0 : (style.align == Align::centre ? -width / 2 : -width), -Font::overhang};

    const float opacity = style.color.alpha / 255.0F;
    const Paint shadow{.opacity = opacity, .tint = ink::night};
    if (style.outlined) {
        for (const Point side : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) canvas.draw(line, at + side, shadow);
    }
    canvas.draw(line, at + Point{1, 1}, shadow);
    canvas.draw(line, at, {.opacity = opacity, .tint = {style.color.red, style.color.green, style.color.blue}});
    return width;
}

int Painter::paragraph(std::string_view words, const Rect& area, const TextStyle& style) const {
    const int step = style.small ? small_line_height : line_height;
    const int x = style.align == Align::centre ? area.centre().x : area.x;
    int height = 0;
    for (const std::string& line : (style.small ? fonts.small : fonts.text).wrap(words, area.width)) {
        if (height + step > area.height) break;
        text(line, {x, area.y + height}, style);
        height += step;
    }
    return height;
}

void Painter::panel(const Rect& area, bool active) const {
    draw_nine_slice(canvas, pictures.named(active ? "ui/panel" : "ui/panel_dim"), area);
}

void Painter::banner(std::string_view words, int top) const {
    constexpr int most_width = screen_width - 60;
    const int width = std::min(fonts.text.width(words), most_width) + 40;
    panel({(screen_width - width) / 2, top, width, 30});
    text(words, {screen_width / 2, top + 8}, {.color = ink::gold, .align = Align::centre, .max_width = most_width});
}

void Painter::highlight(const Rect& area) const { draw_nine_slice(canvas, pictures.named("ui/highlight"), area); }

void Painter::plate(const Rect& area, float opacity) const {
    const Color shade = ink::night.faded(0.78F * opacity);
    canvas.fill({area.x + 1, area.y, area.width - 2, 1}, shade);
    canvas.fill({area.x, area.y + 1, area.width, area.height - 2}, shade);
    canvas.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, shade);
}

void Painter::icon(std::string_view name, Point at, float opacity) const {
    if (!name.empty()) canvas.draw(pictures.named("icons/" + std::string(name)), at, {.opacity = opacity});
}

void Painter::bar(const Rect& area, float share, Color color, float trail) const {
    const auto part = [&](float amount) {
        const int width = amount <= 0 ? 0 : std::clamp(rounded(area.width * amount), 1, area.width);
        return Rect{area.x, area.y, width, area.height};
    };
    canvas.fill(area.grown(1), ink::night);
    canvas.fill(area, Color::hex(0x2a2850));
    canvas.fill(part(trail), ink::plain);
    const Rect filled = part(share);
    canvas.fill(filled, color);
    canvas.fill({filled.x, filled.y, filled.width, 1}, Color{}.faded(0.5F));
    canvas.fill({filled.x, filled.bottom() - 1, filled.width, 1}, ink::night.faded(0.3F));
}

void Painter::cursor(Point tip) const {
    const Image& image = pictures.named("ui/cursor");
    canvas.draw(image, tip - Point{image.size().x + rounded(2 * pulse(1.6F)), image.size().y / 2});
}

void Painter::pointer(Point tip) const {
    const Image& image = pictures.named("ui/pointer");
    canvas.draw(image, tip - Point{image.size().x / 2, image.size().y + rounded(3 * pulse(1.6F))});
}

int Painter::prompt(std::string_view key, std::string_view action, Point at, Color color) const {
    const Rect cap{at.x, at.y - 1, key_cap_width(fonts.small, key), 12};
    plate(cap);
    canvas.frame(cap, ink::disabled);
    text(key, {cap.centre().x, at.y}, {.align = Align::centre, .small = true});
    text(action, {cap.right() + 3, at.y}, {.color = color, .small = true, .outlined = true});
    return prompt_width(key, action);
}

int Painter::prompt_width(std::string_view key, std::string_view action) const {
    return key_cap_width(fonts.small, key) + 3 + fonts.small.width(action);
}

float Painter::pulse(float per_second) const {
    return 0.5F - 0.5F * std::cos(seconds * per_second * 2 * std::numbers::pi_v<float>);
}

Color health_color(float share) {
    return share < 0.25F ? ink::bad : (share < 0.5F ? ink::warning : Color::hex(0x62c050));
}

}  // namespace glimmerdeep
