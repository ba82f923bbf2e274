// What its statuses make of a battler.
#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {

inline void Battle::toggle_bearing(Seat seat, StatusId status) {
    StatusSeats& seats = by_status_[status];
    seats.bearing.toggle(seat);
    for (const Seat watcher : seats.watchers_of(seat)) {
        battlers_[watcher].marks ^= mark_of(Fact::bearing, seat, status.index);
    }
}

void Battle::apply_status(Seat seat, ActiveStatus active) {
    Battler& battler = battlers_[seat];
    const StatusData& data = content_->statuses[active.id];
    battler.statuses.push_back(active);
    toggle_bearing(seat, active.id);
    battler.turns_to_expiry = std::min<int>(battler.turns_to_expiry, battler.turns_left(active));
    battler.helpless |= data.skips_turn;
    battler.silenced |= data.blocks_magic;
    battler.wakes_on_damage |= data.ends_on_damage;
    battler.hp_drifts |= data.hp_per_turn != 0;
    battler.hit_rate *= data.hit_rate;
    battler.counter_chance += data.counter_chance;
    Stats& stats = battler.stats;
    const int speed_before = stats.speed;
    stats.attack = scaled(stats.attack, data.attack_rate);
    stats.defense = scaled(stats.defense, data.defense_rate);
    stats.speed = scaled(stats.speed, data.speed_rate);
    stats.magic = scaled(stats.magic, data.magic_rate);
    stats.magic_defense = scaled(stats.magic_defense, data.magic_defense_rate);
    order_is_stale_ |= stats.speed != speed_before;
    if (!battler.statuses.full()) return;
    bearing_most_.add(seat);
    work_out_marks();
}

void Battle::lift_statuses(Seat seat) {
    Battler& battler = battlers_[seat];
    for (const ActiveStatus active : battler.statuses) toggle_bearing(seat, active.id);
    battler.statuses.clear();
    battler.turns_to_expiry = UINT16_MAX;
    battler.helpless = battler.wakes_on_damage = battler.hp_drifts = battler.silenced = false;
    battler.hit_rate = 1;
    battler.counter_chance = battler.data->counter_chance;
    order_is_stale_ |= battler.stats.speed != battler.profile->stats.speed;
    battler.stats = battler.profile->stats;
    if (!bearing_most_.contains(seat)) return;
    bearing_most_.remove(seat);
    work_out_marks();
}

}  // namespace glimmerdeep
