#include "glimmerdeep/ui/menu.hpp"

#include <utility>

#include "glimmerdeep/ui/painter.hpp"

namespace glimmerdeep {
namespace {

constexpr int row_height = 18;
constexpr int cursor_room = 14;
constexpr int panel_padding = 8;

void draw_entry(const Painter& painter, const MenuEntry& entry, const Rect& cell, bool selected) {
    const Color color = entry.enabled ? (selected ? ink::gold : ink::plain) : ink::disabled;
    int x = cell.x + cursor_room;
    if (!entry.icon.empty()) {
        painter.icon(entry.icon, {x, cell.y + 1}, entry.enabled ? 1 : 0.4F);
        x += icon_size + 3;
    }
    const int detail_width = painter.text(entry.detail, {cell.right() - 4, cell.y + 2},
                                          {.color = entry.enabled ? ink::soft : ink::disabled, .align = Align::right});
    painter.text(entry.label, {x, cell.y + 2},
                 {.color = color, .max_width = cell.right() - x - (detail_width > 0 ? detail_width + 8 : 0)});
}

}  // namespace

MenuEvent Menu::operate(const Controls& controls) {
    if (controls.pressed(Button::cancel)) return MenuEvent::cancelled;
    if (controls.pressed(Button::confirm))
        return !entries_.empty() && current().enabled ? MenuEvent::chosen : MenuEvent::denied;
    const Point nudge = controls.nudge();
    if (entries_.empty() || nudge == Point{}) return MenuEvent::none;

    const int column = (cursor_ / rows() + nudge.x + columns_) % columns_;
    const int height = std::min(rows(), size() - column * rows());
    if (height <= 0) return MenuEvent::none;
    const int row = (std::min(cursor_ % rows(), height - 1) + nudge.y + height) % height;
    const int before = std::exchange(cursor_, column * rows() + row);
    return cursor_ == before ? MenuEvent::none : MenuEvent::moved;
}

void Menu::set_entries(std::vector<MenuEntry> entries) {
    entries_ = std::move(entries);
    cursor_ = std::max(0, std::min(cursor_, size() - 1));
}

void Menu::point_at(int value) {
    const auto entry = std::ranges::find(entries_, value, &MenuEntry::value);
    if (entry != entries_.end()) cursor_ = static_cast<int>(entry - entries_.begin());
}

void Menu::draw(const Painter& painter, const Rect& area, bool active) const {
    if (entries_.empty()) return;
    const int shown = std::min(rows(), area.height / row_height);
    const int first = std::clamp(cursor_ % rows() - shown / 2, 0, rows() - shown);
    const int width = area.width / columns_;
    for (int index = 0; index < size(); ++index) {
        const int row = index % rows() - first;
        if (row < 0 || row >= shown) continue;
        const Rect cell{area.x + index / rows() * width, area.y + row * row_height, width, row_height};
        const bool selected = index == cursor_;
        if (selected) painter.highlight(cell);
        if (selected && active) painter.cursor({cell.x + cursor_room - 1, cell.centre().y});
        draw_entry(painter, entries_[index], cell, selected);
    }
    const TextStyle arrow{.color = ink::gold, .align = Align::centre, .small = true, .outlined = true};
    if (first > 0) painter.text("▲", {area.centre().x, area.y - 9}, arrow);
    if (first + shown < rows()) painter.text("▼", {area.centre().x, area.y + shown * row_height - 2}, arrow);
}

void Menu::draw_on_panel(const Painter& painter, const Rect& panel, bool active) const {
    painter.panel(panel, active);
    draw(painter, panel.grown(-panel_padding), active);
}

int Menu::panel_height(int rows) { return rows * row_height + 2 * panel_padding; }

}  // namespace glimmerdeep
