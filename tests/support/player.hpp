// Plays the real scenes by scripted input, with no window.
#pragma once

#include "glimmerdeep/scenes/stage.hpp"
#include "support/sandbox.hpp"

namespace glimmerdeep::test {

class Player {
public:
    /// The classic pack, then `mod`, over the shipped data. Write to `mod` first, then call `launch`.
    TempFolder mod;
    TempFolder saves;

    /// At the title screen.
    Stage& launch(std::uint64_t seed = 1);
    Stage& stage() { return *stage_; }
    std::string screen() const;
    std::vector<std::string> labels() const;

    void wait(int ticks, InputFrame input = {});
    /// Presses, and waits out any transition.
    void press(Button button);
    /// Moves the cursor to the entry and confirms. Throws if there is none.
    void choose(const std::string& label);
    /// Holds a direction until another screen comes up, for at most a minute.
    void walk(Button direction);
    /// Presses confirm until this screen is up. Throws if it never is.
    void confirm_until(const std::string& screen);
    /// Waits until a menu has the cursor.
    void await_menu();

private:
    std::optional<Stage> stage_;
};

}  // namespace glimmerdeep::test
