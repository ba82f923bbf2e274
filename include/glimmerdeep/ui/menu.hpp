// A list to choose from, in one column or several, that turns pages when it is longer than its space.
#pragma once

#include <functional>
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

    /// Each entry's value is its place in the list.
    static Menu numbered(const std::vector<std::string>& labels);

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

    /// Draws one entry in its cell, and is told whether the cursor is on it.
    using DrawEntry = std::function<void(const MenuEntry&, const Rect&, bool)>;

    void draw(const Painter& painter, const Rect& area, bool active = true) const;
    void draw(const Painter& painter, const Rect& area, bool active, int cell_height,
              const DrawEntry& draw_entry) const;
    /// On a panel; `panel_height` gives the height that shows a number of rows.
    void draw_on_panel(const Painter& painter, const Rect& panel, bool active = true) const;
    static int panel_height(int rows);

private:
    int first_row_shown() const;
    Rect cell_of(int index) const;
    MenuEvent follow_mouse(const Controls& controls);
    MenuEvent choice() const { return !entries_.empty() && current().enabled ? MenuEvent::chosen : MenuEvent::denied; }

    std::vector<MenuEntry> entries_;
    // Where it was last drawn, for the mouse.
    mutable Rect area_;
    mutable int cell_height_ = 1;
    int columns_ = 1;
    int cursor_ = 0;
};

}  // namespace glimmerdeep
