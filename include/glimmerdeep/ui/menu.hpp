// A list to choose from, in one column or several, that scrolls when it is longer than its space.
#pragma once

#include <string>
#include <vector>

#include "glimmerdeep/ui/controls.hpp"

namespace glimmerdeep {

struct Painter;

struct MenuEntry {
    std::string label;
    int value = 0;  ///< What the entry stands for, in its owner's terms.
    std::string icon;
    std::string detail;  ///< Right-aligned: a cost or a count.
    bool enabled = true;
};

enum class MenuEvent : std::uint8_t { none, moved, chosen, denied, cancelled };

class Menu {
public:
    Menu() = default;
    /// Entries fill the first column, then the next.
    explicit Menu(std::vector<MenuEntry> entries, int columns = 1) : entries_(std::move(entries)), columns_(columns) {}

    MenuEvent operate(const Controls& controls);
    /// Keeps the cursor as near as it can to where it was.
    void set_entries(std::vector<MenuEntry> entries);
    /// Does nothing if no entry has that value.
    void point_at(int value);

    const std::vector<MenuEntry>& entries() const { return entries_; }
    int size() const { return static_cast<int>(entries_.size()); }
    int rows() const { return (size() + columns_ - 1) / columns_; }
    int cursor() const { return cursor_; }
    /// The menu must not be empty.
    const MenuEntry& current() const { return entries_[cursor_]; }

    void draw(const Painter& painter, const Rect& area, bool active = true) const;
    /// On a panel; `panel_height` gives the height that shows a number of rows.
    void draw_on_panel(const Painter& painter, const Rect& panel, bool active = true) const;
    static int panel_height(int rows);

private:
    std::vector<MenuEntry> entries_;
    int columns_ = 1;
    int cursor_ = 0;
};

}  // namespace glimmerdeep
