// Working out the marks of a battle from nothing. Between those times, single facts are toggled.
#include "glimmerdeep/battle/battle.hpp"

namespace glimmerdeep {

void Battle::index_concerns(Seat seat) {
    Battler& battler = battlers_[seat];
    battler.marks = mark_of(Fact::acting, seat);
    for (const int place : battler.spent_patterns) battler.marks ^= mark_of(Fact::pattern_spent, 0, place);
    for (StatusSeats& seats : by_status_) {
        seats.watching_heroes.remove(seat);
        seats.watching_enemies.remove(seat);
    }
    const auto watch = [&](const std::vector<StatusId>& statuses, Seats side) {
        for (const StatusId status : statuses) {
            Seats& watchers = by_status_[status].watchers_of(side.first());
            if (watchers.contains(seat)) continue;
            watchers.add(seat);
            for (const Seat bearer : bearing(status, side))
                battler.marks ^= mark_of(Fact::bearing, bearer, status.index);
        }
    };
    watch(battler.profile->concerns.statuses_of_allies, Seats::side_of(seat));
    watch(battler.profile->concerns.statuses_of_foes, Seats::side_against(seat));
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

}  // namespace glimmerdeep
