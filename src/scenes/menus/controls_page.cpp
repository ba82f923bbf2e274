// Rebinding: choose an action, then press the key or pad button that should do it.
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/platform/devices.hpp"
#include "options_scene.hpp"

namespace glimmerdeep {
namespace {

constexpr std::array row_names{"Up",           "Down", "Left",        "Right",        "Confirm, talk, swing",
                               "Cancel, menu", "Dash", "Auto-battle", "Battle speed", "Back to the defaults"};
constexpr int reset_row = row_names.size() - 1;
constexpr int listening_ticks = 5 * ticks_per_second;

class ControlsPage : public Page {
public:
    explicit ControlsPage(Stage& stage) : Page(stage), menu_(Menu::numbered({row_names.begin(), row_names.end()})) {}

    Screen screen() const override { return Screen::controls; }
    const Menu* menu() const override { return ticks_left_ > 0 ? nullptr : &menu_; }

    void tick(const Controls& controls) override {
        if (ticks_left_ > 0) return listen(controls);
        if (!choose_or_leave(menu_, controls)) return;
        if (menu_.cursor() != reset_row) {
            ticks_left_ = listening_ticks;
            return;
        }
        stage_.settings.bindings = {};
        stage_.save_settings();
    }

    void draw(const Painter& painter) override {
        draw_frame(painter, "Controls",
                   ticks_left_ > 0 ? "Press the new key or pad button, or wait to keep the old one."
                                   : "The arrow keys, Enter, Escape and the left stick always work too.");
        painter.panel(page_body);
        const Rect list{page_body.centre().x - 200, page_body.y + 32, 400, page_body.height - 40};
        const auto column = [&](bool on_pad) { return list.right() - (on_pad ? 50 : 150); };
        for (const bool on_pad : {false, true})
            painter.text(on_pad ? "Pad" : "Keyboard", {column(on_pad), page_body.y + 13},
                         {.color = ink::soft, .align = Align::centre});
        menu_.draw(painter, list, true, 24, [&](const MenuEntry& entry, const Rect& cell, bool selected) {
            painter.text(entry.label, {cell.x + 18, cell.y + 5}, {.color = selected ? ink::gold : ink::plain});
            if (entry.value == reset_row) return;
            for (const bool on_pad : {false, true}) {
                const std::string label =
                    selected && ticks_left_ > 0
                        ? "…"
                        : name_of(stage_.settings.bindings.of(static_cast<Button>(entry.value), on_pad));
                painter.text(label, {column(on_pad), cell.y + 5}, {.align = Align::centre, .max_width = 96});
            }
        });
    }

private:
    void listen(const Controls& controls) {
        --ticks_left_;
        if (const std::optional<Control> control = controls.control()) {
            stage_.settings.bindings.bind(static_cast<Button>(menu_.cursor()), *control);
            stage_.save_settings();
            stage_.play_sound("confirm");
        }
        if (controls.control() || controls.pressed(Button::cancel)) ticks_left_ = 0;
    }

    Menu menu_;
    int ticks_left_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_controls_page(Stage& stage) { return std::make_unique<ControlsPage>(stage); }

}  // namespace glimmerdeep
