#include "glimmerdeep/scenes/notices.hpp"

#include <fmt/core.h>

#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

constexpr int toast_ticks = 170;
constexpr std::size_t most_toasts = 4;

}  // namespace

void Notices::add_toast(std::string text, std::string icon) {
    if (toasts_.size() == most_toasts) toasts_.erase(toasts_.begin());
    toasts_.push_back({std::move(text), std::move(icon)});
}

void Notices::show_errors_among(std::vector<Diagnostic> diagnostics) {
    data_errors_ = std::move(diagnostics);
    std::erase_if(data_errors_, [](const Diagnostic& found) { return found.severity != Diagnostic::Severity::error; });
}

void Notices::tick() {
    for (Toast& toast : toasts_) ++toast.age;
    std::erase_if(toasts_, [](const Toast& toast) { return toast.age > toast_ticks; });
}

void Notices::draw(const Painter& painter) const {
    draw_toasts(painter);
    draw_data_errors(painter);
}

void Notices::draw_toasts(const Painter& painter) const {
    int y = 48;
    for (const Toast& toast : toasts_) {
        const float shown = fade_in_and_out(static_cast<float>(toast.age), toast_ticks, 12);
        const int icon_room = toast.icon.empty() ? 0 : icon_size + 4;
        const int width = std::min(painter.fonts.text.width(toast.text), screen_width - 60) + icon_room + 12;
        const Rect plate{screen_width - rounded((width + 6) * ease_out(shown)), y, width, 20};
        painter.plate(plate, shown);
        painter.icon(toast.icon, plate.corner() + Point{5, 2}, shown);
        painter.text(toast.text, plate.corner() + Point{6 + icon_room, 3},
                     {.color = ink::plain.faded(shown), .max_width = screen_width - 60});
        y += 22;
    }
}

void Notices::draw_data_errors(const Painter& painter) const {
    if (data_errors_.empty()) return;
    constexpr int margin = 8;
    const std::string text = first_headlines(data_errors_, 3);
    const int height =
        small_line_height * static_cast<int>(painter.fonts.small.wrap(text, screen_width - 2 * margin).size());
    painter.canvas.fill({0, 0, screen_width, height + 26}, Color::hex(0x5a0f22).faded(0.94F));
    painter.text("The data has errors. The last good data is still running.", {margin, 4}, {.color = ink::gold});
    painter.paragraph(text, {margin, 21, screen_width - 2 * margin, height}, {.small = true});
}

std::string first_headlines(const std::vector<Diagnostic>& diagnostics, std::size_t most) {
    std::string text;
    for (std::size_t index = 0; index < std::min(diagnostics.size(), most); ++index)
        text += diagnostics[index].headline() + '\n';
    if (diagnostics.size() > most)
        text += fmt::format("and {} more; \"glimmerdeep check\" lists them all.\n", diagnostics.size() - most);
    return text;
}

}  // namespace glimmerdeep
