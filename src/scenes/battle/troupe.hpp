// The battle as the screen shows it. A turn resolves at once; the troupe then catches up, beat by beat.
#pragma once

#include <array>
#include <deque>
#include <functional>

#include "../popups.hpp"
#include "glimmerdeep/battle/battle.hpp"

namespace glimmerdeep {

constexpr int entrance_ticks = 26;

struct Puppet {
    Battler shown;
    std::string name;
    float hp_trail = 0;  ///< Drains after a blow, for the bar.

    std::string pose;  ///< Overrides the one that its condition gives.
    int pose_ticks = 0;
    int pose_length = 0;       ///< The pose plays once over this many ticks and ends; 0 holds it.
    Seat lunges_at = no_seat;  ///< Where there is none, a lunge is a step forward.
    bool lunging = false;
    float lunge = 0;
    int flash_ticks = 0;
    bool enraged = false;  ///< A later form with the picture of the one before it.
    int ticks_present = 0;
    int ticks_gone = 0;  ///< Since it fell or ran.

    bool is_away() const { return lunge > 0 && lunges_at != no_seat; }
    void strike_pose(std::string animation, int length = 0);
};

class Troupe {
public:
    /// Shows the battle as it stands, and drops any beats that are waiting.
    void match(const Battle& battle);
    /// Queues something to do, and the ticks to wait after it.
    void then(int wait, std::function<void()> action = {}) { beats_.push_back({std::move(action), wait}); }
    void tick();
    bool is_busy() const { return wait_ > 0 || !beats_.empty(); }
    void announce(std::string text, int ticks = 70);

    Puppet& operator[](Seat seat) { return puppets_[seat]; }
    const Puppet& operator[](Seat seat) const { return puppets_[seat]; }
    /// Those who have or had a place.
    Seats seated() const;
    /// The seated enemies, from the front to the back.
    std::vector<Seat> enemy_line() const;

    Popups popups;  ///< Each follows a seat.
    std::string banner;
    int banner_ticks = 0;
    int resonance = 0;
    int freeze_ticks = 0;
    int shake_ticks = 0;
    int flash_ticks = 0;
    int age = 0;

private:
    struct Beat {
        std::function<void()> action;
        int wait = 0;
    };

    std::array<Puppet, seat_count> puppets_;
    std::deque<Beat> beats_;
    int wait_ = 0;
};

}  // namespace glimmerdeep
