#pragma once

#include "dials.hpp"
#include "page.hpp"

namespace glimmerdeep {

class OptionsScene : public Page {
public:
    explicit OptionsScene(Stage& stage);

    Screen screen() const override { return Screen::options; }
    void tick(const Controls& controls) override;
    void draw(const Painter& painter) override;
    const Menu* menu() const override { return &dials_.menu(); }

private:
    Dials dials_;
};

std::unique_ptr<Scene> make_controls_page(Stage& stage);

}  // namespace glimmerdeep
