#include "page.hpp"

namespace glimmerdeep {

void Page::draw_frame(const Painter& painter, std::string_view title, std::string_view help) const {
    const Rect header{page_body.x, page_body.y - 32, page_body.width, 30};
    painter.panel(header);
    painter.text(title, header.corner() + Point{14, 8}, {.color = ink::gold, .max_width = 360});
    painter.prompt(stage_.label_of(Button::cancel), "Back", {header.right() - 62, header.y + 10});
    if (!stage_.state.party.empty()) {
        draw_gold(painter, stage_.state.gold, {header.right() - 140, header.y + 8});
        painter.text(clock_text(stage_.state.play_ticks), {header.right() - 76, header.y + 8},
                     {.color = ink::soft, .align = Align::right});
    }
    const Rect footer{page_body.x, page_body.bottom() + 2, page_body.width, 32};
    painter.panel(footer, false);
    painter.text(help, footer.corner() + Point{14, 9}, {.max_width = footer.width - 28});
}

void Page::draw_stacked(const Painter& painter, const Menu& upper, const Menu& lower, bool is_in_lower) {
    const int height = Menu::panel_height(upper.rows());
    upper.draw_on_panel(painter, {page_left.x, page_left.y, page_left.width, height}, !is_in_lower);
    lower.draw_on_panel(
        painter, {page_left.x, page_left.y + height + 2, page_left.width, page_left.height - height - 2}, is_in_lower);
}

bool Page::choose_or_leave(Menu& menu, const Controls& controls) {
    const MenuEvent event = stage_.operate(menu, controls);
    if (event == MenuEvent::cancelled) stage_.scenes.pop();
    return event == MenuEvent::chosen;
}

}  // namespace glimmerdeep
