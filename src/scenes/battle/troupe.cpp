#include "troupe.hpp"

#include <tuple>

namespace glimmerdeep {
namespace {

constexpr float lunge_step = 1.0F / 10;

void animate(Puppet& puppet) {
    ++puppet.ticks_present;
    puppet.ticks_gone = puppet.shown.alive() ? 0 : puppet.ticks_gone + 1;
    if (++puppet.pose_ticks == puppet.pose_length) puppet.pose.clear();
    puppet.lunge = std::clamp(puppet.lunge + (puppet.lunging ? lunge_step : -lunge_step), 0.0F, 1.0F);
    puppet.flash_ticks = std::max(puppet.flash_ticks - 1, 0);
    puppet.hp_trail =
        std::max(puppet.hp_trail - (puppet.flash_ticks > 0 ? 0 : 0.015F), static_cast<float>(puppet.shown.hp_share()));
}

}  // namespace

void Puppet::strike_pose(std::string animation, int length) {
    pose = std::move(animation);
    pose_ticks = 0;
    pose_length = length;
}

void Troupe::match(const Battle& battle) {
    beats_.clear();
    resonance = battle.resonance();
    for (const Seat seat : battle.seated()) {
        puppets_[seat].shown = battle[seat];
        puppets_[seat].name = battle.name_of(seat);
        puppets_[seat].lunging = false;
        if (puppets_[seat].pose_length == 0) puppets_[seat].pose.clear();
    }
}

void Troupe::tick() {
    ++age;
    popups.tick();
    for (int* ticks : {&banner_ticks, &shake_ticks, &flash_ticks}) *ticks = std::max(*ticks - 1, 0);
    if (freeze_ticks > 0) {
        --freeze_ticks;
        return;
    }
    for (const Seat seat : seated()) animate(puppets_[seat]);
    wait_ = std::max(wait_ - 1, 0);
    while (wait_ == 0 && !beats_.empty()) {
        const Beat beat = std::move(beats_.front());
        beats_.pop_front();
        if (beat.action) beat.action();
        wait_ = beat.wait;
    }
}

void Troupe::announce(std::string text, int ticks) {
    banner = std::move(text);
    banner_ticks = ticks;
}

Seats Troupe::seated() const {
    return (Seats::heroes() | Seats::enemies()).where([&](Seat seat) { return puppets_[seat].shown.data != nullptr; });
}

std::vector<Seat> Troupe::enemy_line() const {
    std::vector<Seat> line;
    for (const Seat seat : seated() & Seats::enemies()) line.push_back(seat);
    std::ranges::stable_sort(
        line, {}, [&](Seat seat) { return std::tuple(puppets_[seat].shown.row, !puppets_[seat].shown.summoned); });
    return line;
}

}  // namespace glimmerdeep
