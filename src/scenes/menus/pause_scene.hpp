// The party's menu, from which all the others open.
#pragma once

#include "page.hpp"

namespace glimmerdeep {

class PauseScene : public Page {
public:
    explicit PauseScene(Stage& stage);

    std::string name() const override { return picking_hero_ ? "menu_party" : "menu"; }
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
