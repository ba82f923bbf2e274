#pragma once

#include "page.hpp"

namespace glimmerdeep {

class ShopScene : public Page {
public:
    ShopScene(Stage& stage, std::vector<ItemId> stock);

    Screen screen() const override {
        return browsing_ ? (is_selling() ? Screen::shop_sell : Screen::shop_buy) : Screen::shop;
    }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    const Menu* menu() const override { return browsing_ ? &wares_ : &counter_; }
    void reload() override { list_wares(); }

private:
    bool is_selling() const;
    const ItemData& ware() const { return stage_.content.items[id_in<ItemId>(wares_.current())]; }
    void list_wares();
    void offer_fitting(ItemId bought);
    void draw_comparison(const Painter& painter, const Rect& area) const;

    std::vector<ItemId> stock_;
    Menu counter_;
    Menu wares_;
    bool browsing_ = false;
};

}  // namespace glimmerdeep
