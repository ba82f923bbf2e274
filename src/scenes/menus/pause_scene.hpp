// The party's menu, from which all the others open.
#pragma once

#include "page.hpp"

namespace glimmerdeep {

class PauseScene : public Page {
public:
    explicit PauseScene(Stage& stage);

    Screen screen() const override { return picking_hero_ ? Screen::menu_party : Screen::menu; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    const Menu* menu() const override { return picking_hero_ ? &party_ : &pages_; }

private:
    void open_page();

    Menu pages_;
    Menu party_;
    bool picking_hero_ = false;
};

}  // namespace glimmerdeep
