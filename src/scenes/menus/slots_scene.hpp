// The autosave and the three slots, to load from or to save into.
#pragma once

#include "page.hpp"

namespace glimmerdeep {

class SlotsScene : public Page {
public:
    enum class Purpose : std::uint8_t { load, save };

    SlotsScene(Stage& stage, Purpose purpose);

    Screen screen() const override { return purpose_ == Purpose::load ? Screen::load : Screen::save; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    const Menu* menu() const override { return &menu_; }

private:
    const Slot& chosen() const { return slots_.at(menu_.current().value); }
    std::string help() const;
    void load();
    void save();
    void draw_slot(const Painter& painter, const MenuEntry& entry, const Rect& cell, bool selected) const;

    Purpose purpose_;
    std::array<Slot, slot_count> slots_;
    Menu menu_;
};

}  // namespace glimmerdeep
