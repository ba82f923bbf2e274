#pragma once

#include "page.hpp"

namespace glimmerdeep {

class ShopScene : public Page {
public:
    ShopScene(Stage& stage, std::vector<ItemId> stock);

    std::string name() const override { return browsing_ ? (is_selling() ? "shop_sell" : "shop_buy") : "shop"; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    const Menu* menu() const override { return browsing_ ? &wares_ : &counter_; }
    void reload() override { list_wares(); }

private:
    bool is_selling() const;
    const ItemData& ware() const {
        return stage_.content.items[ItemId{static_cast<std::uint16_t>(wares_.current().value)}];
    }
    void list_wares();
    void offer_fitting(ItemId bought);
    void draw_comparison(const Painter& painter, const Rect& area) const;

    std::vector<ItemId> stock_;
    Menu counter_;
    Menu wares_;
    bool browsing_ = false;
};

}  // namespace glimmerdeep
