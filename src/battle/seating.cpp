// Putting battlers into seats, and working out what their data and statuses make of them.
#include <utility>

#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

Seats namesakes_of(const Battle& battle, Seat seat) {
    const std::string& name = battle[seat].data->display_name;
    return (battle.seated() - Seats::of(seat)).where([&](Seat other) {
        return battle[other].data->display_name == name;
    });
}

/// One without a letter counts as A.
char first_free_letter(const Battle& battle, Seats namesakes) {
    char letter = 'A';
    while (namesakes.where([&](Seat other) { return std::max(battle[other].letter, 'A') == letter; })) ++letter;
    return letter;
}

}  // namespace

void Battle::bind(Seat seat) {
    Battler& battler = battlers_[seat];
    battler.profile = is_hero(seat) ? &profiles_->of_hero(seat) : &profiles_->of_enemy(battler.enemy);
    battler.data = battler.profile->data;
    if (battler.profile->mind != MindKind::tactics) battler.kept_target = no_seat;
    close_reach_.set(seat, battler.data->reach == Reach::close);
    index_rates(seat);
    index_concerns(seat);
    const auto held = std::exchange(battler.statuses, {});
    lift_statuses(seat);
    for (const ActiveStatus active : held) apply_status(seat, active);
}

void Battle::index_rates(Seat seat) {
    for (StatusSeats& seats : by_status_) seats.proof.remove(seat);
    for (ElementSeats& seats : by_element_) {
        seats.weak.remove(seat);
        seats.harmed.add(seat);
    }
    for (const auto& [element, rate] : battlers_[seat].data->element_rates) {
        by_element_[element].weak.set(seat, rate > 1);
        by_element_[element].harmed.set(seat, rate > 0);
    }
    for (const auto& [status, rate] : battlers_[seat].data->status_rates) by_status_[status].proof.set(seat, rate <= 0);
}

void Battle::index_concerns(Seat seat) {
    Battler& battler = battlers_[seat];
    battler.marks = mark_of(Fact::acting, seat);
    for (const int place : battler.spent_patterns) battler.marks ^= mark_of(Fact::pattern_spent, 0, place);
    for (StatusSeats& seats : by_status_) {
        for (Seats& watchers : seats.watchers) watchers.remove(seat);
    }
    const auto watch = [&](const std::vector<StatusId>& statuses, Seats side) {
        for (const StatusId status : statuses) {
            Seats& watchers = by_status_[status].watchers[side == Seats::heroes()];
            if (watchers.contains(seat)) continue;
            watchers.add(seat);
            for (const Seat bearer : bearing(status, side))
                battler.marks ^= mark_of(Fact::bearing, bearer, status.index);
        }
    };
    watch(battler.profile->concerns.statuses_of_allies, Seats::side_of(seat));
    watch(battler.profile->concerns.statuses_of_foes, Seats::side_against(seat));
}

inline void Battle::toggle_bearing(Seat seat, StatusId status) {
    StatusSeats& seats = by_status_[status];
    seats.bearing.toggle(seat);
    for (const Seat watcher : seats.watchers[is_hero(seat)]) {
        battlers_[watcher].marks ^= mark_of(Fact::bearing, seat, status.index);
    }
}

void Battle::apply_status(Seat seat, ActiveStatus active) {
    Battler& battler = battlers_[seat];
    const StatusData& data = content_->statuses[active.id];
    battler.statuses.push_back(active);
    toggle_bearing(seat, active.id);
    battler.quiet_turns = std::min<int>(battler.quiet_turns, battler.turns_left(active));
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
    battler.quiet_turns = UINT16_MAX;
    battler.helpless = battler.wakes_on_damage = battler.hp_drifts = battler.silenced = false;
    battler.hit_rate = 1;
    battler.counter_chance = battler.data->counter_chance;
    order_is_stale_ |= battler.stats.speed != battler.profile->stats.speed;
    battler.stats = battler.profile->stats;
    if (!bearing_most_.contains(seat)) return;
    bearing_most_.remove(seat);
    work_out_marks();
}

void Battle::enter(Seat seat) {
    battlers_.take(seat);
    living_.add(seat);
    back_row_.set(seat, battlers_[seat].row == Row::back);
    update_shelter();
    work_out_marks();
}

void Battle::work_out_marks() {
    marks_ = 0;
    for (const Seat seat : seated() & Seats::enemies()) {
        marks_ ^=
            mark_of(battlers_[seat].fled ? Fact::enemy_fled : Fact::enemy_seated, seat, battlers_[seat].enemy.index);
    }
    for (const Seat seat : living_) marks_ ^= marks_of_living[seat];
    marks_ ^= mark_of(Fact::back_row, 0, back_row_.bits()) ^ mark_of(Fact::bearing_most, 0, bearing_most_.bits());
}

void Battle::seat_enemy(Seat seat, EnemyId enemy) {
    Battler& battler = battlers_[seat] = {.enemy = enemy, .row = content_->enemies[enemy].row};
    bind(seat);
    stage_vitals(seat, battler.stats.max_hp, battler.stats.max_mp);
    order_is_stale_ = true;
}

void Battle::letter_twins() {
    for (const Seat seat : seated()) {
        const Seats namesakes = namesakes_of(*this, seat);
        if (namesakes)
            battlers_[seat].letter =
                first_free_letter(*this, namesakes.where([&](Seat other) { return other < seat; }));
    }
}

Seat Battle::summon(EnemyId enemy) {
    // The fallen of the original group keep their seats while there is another.
    const Seats free = Seats::enemies() - living_;
    const Seats spare = free.where([&](Seat seat) { return !seated().contains(seat) || battlers_[seat].summoned; });
    const Seat seat = (spare ? spare : free).first();
    seat_enemy(seat, enemy);
    battlers_[seat].summoned = true;
    battlers_[seat].letter = first_free_letter(*this, namesakes_of(*this, seat));
    for (const Seat other : seated()) {
        if (battlers_[other].kept_target == seat) battlers_[other].kept_target = no_seat;
    }
    return seat;
}

void Battle::take_next_form(Seat seat) {
    lift_statuses(seat);
    const Battler before = battlers_[seat];
    seat_enemy(seat, before.species().next_form);
    Battler& battler = battlers_[seat];
    battler.letter = before.letter;
    battler.summoned = before.summoned;
    battler.earlier_forms = before.earlier_forms + 1;
}

}  // namespace glimmerdeep
