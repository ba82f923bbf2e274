#include "support/player.hpp"

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

constexpr int a_minute = 3600;

Stage& Player::launch(std::uint64_t seed) {
    const DataFolders folders{game_folder(), {fixture("classic"), fixture("yard"), mod.path()}};
    stage_.emplace(load_or_throw(folders), StageSetup{folders, saves.path(), seed});
    show_title(*stage_);
    wait(1);
    return *stage_;
}

std::string Player::screen() const { return stage_->scenes.top()->name(); }

std::vector<std::string> Player::labels() const {
    std::vector<std::string> found;
    if (const Menu* menu = stage_->scenes.top()->menu())
        std::ranges::transform(menu->entries(), std::back_inserter(found), &MenuEntry::label);
    return found;
}

void Player::wait(int ticks, InputFrame input) {
    while (ticks-- > 0 || stage_->scenes.in_transition()) stage_->tick(input);
}

void Player::press(Button button) {
    stage_->tick(InputFrame::tap(button));
    wait(1);
}

void Player::await_menu() {
    for (int ticks = 0; labels().empty(); ++ticks, wait(1)) {
        if (ticks == a_minute) throw std::runtime_error("no menu came up on " + screen());
    }
}

void Player::choose(const std::string& label) {
    await_menu();
    const Menu& menu = *stage_->scenes.top()->menu();
    for (int moves = 1; menu.current().label != label; ++moves) {
        if (moves > 2 * menu.size()) throw std::runtime_error("no " + label + " on " + screen());
        press(moves % (menu.rows() + 1) == 0 ? Button::right : Button::down);
    }
    press(Button::confirm);
}

void Player::walk(Button direction) {
    const std::string before = screen();
    for (int ticks = 0; ticks < a_minute && screen() == before; ++ticks)
        wait(1, {.held = InputFrame::tap(direction).pressed});
}

void Player::confirm_until(const std::string& screen) {
    for (int presses = 0; this->screen() != screen; ++presses, press(Button::confirm)) {
        if (presses == 10 * a_minute) throw std::runtime_error(screen + " never came up; stuck on " + this->screen());
    }
}

}  // namespace glimmerdeep::test
