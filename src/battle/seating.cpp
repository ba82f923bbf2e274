// Putting battlers into seats, and working out what their data makes of them.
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

void Battle::enter(Seat seat) {
    battlers_.take(seat);
    living_.add(seat);
    back_row_.set(seat, battlers_[seat].row == Row::back);
    update_shelter();
    work_out_marks();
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
