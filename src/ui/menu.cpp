#include "glimmerdeep/ui/menu.hpp"

#include <utility>

#include "glimmerdeep/ui/painter.hpp"

namespace glimmerdeep {
namespace {

constexpr int row_height = 18;
constexpr int cursor_room = 14;
constexpr int panel_padding = 8;

void draw_plain_entry(const Painter& painter, const MenuEntry& entry, const Rect& cell, bool selected) {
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

Menu Menu::numbered(const std::vector<std::string>& labels) {
    Menu menu;
    for (const std::string& label : labels) menu.entries_.push_back({label, menu.size()});
    return menu;
}

MenuEvent Menu::operate(const Controls& controls) {
    if (controls.pressed(Button::cancel)) return MenuEvent::cancelled;
    if (controls.pressed(Button::confirm)) return choice();
    const Point nudge = controls.nudge();
    if (entries_.empty()) return MenuEvent::none;
    if (nudge == Point{}) return controls.mouse() ? follow_mouse(controls) : MenuEvent::none;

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

int Menu::first_row_shown() const {
    // Whole pages, so that the entry under the mouse stays under it.
    const int a_page = std::max(area_.height / cell_height_, 1);
    return cursor_ % rows() / a_page * a_page;
}

Rect Menu::cell_of(int index) const {
    const int width = area_.width / columns_;
    const Rect cell{area_.x + index / rows() * width, area_.y + (index % rows() - first_row_shown()) * cell_height_,
                    width, cell_height_};
    return cell.clipped(area_) == cell ? cell : Rect{};
}

MenuEvent Menu::follow_mouse(const Controls& controls) {
    for (int index = 0; index < size(); ++index) {
        if (!cell_of(index).contains(*controls.mouse())) continue;
        const bool has_moved = std::exchange(cursor_, index) != index;
        return controls.clicked() ? choice() : (has_moved ? MenuEvent::moved : MenuEvent::none);
    }
    return MenuEvent::none;
}

void Menu::draw(const Painter& painter, const Rect& area, bool active) const {
    draw(painter, area, active, row_height, [&](const MenuEntry& entry, const Rect& cell, bool selected) {
        draw_plain_entry(painter, entry, cell, selected);
    });
}

void Menu::draw(const Painter& painter, const Rect& area, bool active, int cell_height,
                const DrawEntry& draw_entry) const {
    area_ = area;
    cell_height_ = cell_height;
    if (entries_.empty()) return;
    for (int index = 0; index < size(); ++index) {
        const Rect cell = cell_of(index);
        if (cell.empty()) continue;
        const bool selected = index == cursor_;
        if (selected && (active || cell_height == row_height)) painter.highlight(cell);
        draw_entry(entries_[index], cell, selected);
        if (selected && active) painter.cursor({cell.x + cursor_room - 1, cell.centre().y});
    }
    const TextStyle arrow{.color = ink::gold, .align = Align::centre, .small = true, .outlined = true};
    if (first_row_shown() > 0) painter.text("▲", {area.centre().x, area.y - 9}, arrow);
    if (cell_of(rows() - 1).empty()) painter.text("▼", {area.centre().x, area.bottom() - 2}, arrow);
}

void Menu::draw_on_panel(const Painter& painter, const Rect& panel, bool active) const {
    painter.panel(panel, active);
    draw(painter, panel.grown(-panel_padding), active);
}

int Menu::panel_height(int rows) { return rows * row_height + 2 * panel_padding; }

}  // namespace glimmerdeep
