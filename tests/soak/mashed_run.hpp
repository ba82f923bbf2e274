// One launch of the real scenes in a masher's hands. Each step throws std::runtime_error at the first thing wrong.
#pragma once

#include <map>

#include "glimmerdeep/scenes/stage.hpp"
#include "soak/moments.hpp"
#include "support/sandbox.hpp"

namespace glimmerdeep::test {

/// What the masher came to. The bot's ticks do not count.
struct Coverage {
    std::map<Screen, std::int64_t> ticks;
    NameSet maps;
    NameSet battles;
    std::int64_t frames = 0;
    std::int64_t clicks = 0;
    int reloads = 0;
};

class MashedRun {
public:
    /// The bot leads in, to some time after the moment's screen has come up.
    MashedRun(const Moment& moment, std::uint64_t seed);

    void mash(int ticks, Coverage& coverage);
    /// Confirm, cancel and down must lead back to walking or to the title, and every save must be whole.
    void calm_down();
    /// The bot takes over, from the latest save if need be, and must reach the next goal or the credits.
    void play_on(bool to_the_credits);

private:
    void lead_in(const Moment& moment);
    Button way_out();
    void check_stage() const;
    void check_saves() const;
    void solve_puzzle_afresh(Goal& goal) const;
    Screen screen() const { return stage_.scenes.top()->screen(); }
    void insist(bool holds, std::string_view fault) const;

    Random random_;
    TempFolder saves_;
    Stage stage_;
};

}  // namespace glimmerdeep::test
