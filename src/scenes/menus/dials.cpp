#include "dials.hpp"

namespace glimmerdeep {

Dials::Dials(std::vector<Dial> dials) : dials_(std::move(dials)) {
    std::vector<std::string> labels(dials_.size());
    std::ranges::transform(dials_, labels.begin(), &Dial::label);
    menu_ = Menu::numbered(labels);
}

MenuEvent Dials::operate(const Stage& stage, const Controls& controls) {
    const MenuEvent event = stage.operate(menu_, controls);
    Dial& dial = dials_[menu_.cursor()];
    const int count = static_cast<int>(dial.positions.size());
    if (event == MenuEvent::chosen) {
        dial.position = (dial.position + 1) % std::max(count, 1);
    } else {
        const int turned = dial.position + controls.nudge().x;
        if (event != MenuEvent::none || turned == dial.position || turned < 0 || turned >= count) return event;
        dial.position = turned;
        stage.play_sound("cursor");
    }
    dial.turn_to(dial.position);
    return MenuEvent::chosen;
}

void Dials::draw(const Painter& painter, const Rect& area) const {
    constexpr int row_height = 26;
    menu_.draw(painter, area.grown(-10), true, row_height,
               [&](const MenuEntry& entry, const Rect& cell, bool selected) {
                   const Dial& dial = dials_[entry.value];
                   const int y = cell.y + 6;
                   const int middle = cell.right() - 92;
                   painter.text(dial.label, {cell.x + 18, y}, {.color = selected ? ink::gold : ink::plain});
                   if (dial.positions.empty()) return;
                   painter.text(dial.positions[dial.position], {middle, y}, {.align = Align::centre});
                   const auto arrow = [&](const char* glyph, int x, bool can_turn) {
                       painter.text(glyph, {x, y},
                                    {.color = can_turn ? (selected ? ink::gold : ink::soft) : ink::disabled.faded(0.4F),
                                     .align = Align::centre});
                   };
                   arrow("◀", middle - 72, dial.position > 0);
                   arrow("▶", middle + 72, dial.position + 1 < std::ssize(dial.positions));
               });
}

}  // namespace glimmerdeep
