// How a battler decides. Personality, patterns and tactics give the odds of their intents, and one roll draws from
// those. So the forecast cannot drift from the choice. AIController is the way in, and Habits where there are many
// turns to play.
#pragma once

#include "glimmerdeep/battle/aim.hpp"
#include "glimmerdeep/battle/deed.hpp"
#include "glimmerdeep/battle/thought.hpp"
#include "glimmerdeep/core/oddment.hpp"

namespace glimmerdeep {

/// The bits of each intent, and its chance. A utility mind comes here only when none of its skills is usable.
/// Whatever this reads of a battle must be part of `situation_of`.
std::vector<Oddment> intents_of(const Battle& battle, Seat seat, Thoughts thoughts = {});

/// A utility mind's best score, after noise. Has no skill if none is usable.
Command best_scored(const Battle& battle, Seat seat, Dice& dice);

/// `table_for(battle, seat)` gives the table of its intents, fresh or remembered.
template <class TableFor>
Deed decide(const Battle& battle, Seat seat, Dice& dice, TableFor table_for) {
    if (battle[seat].profile->mind == MindKind::utility) {
        if (const Command best = best_scored(battle, seat, dice); best.skill) return deed_for(battle, seat, best);
    }
    Intent intent(table_for(battle, seat).draw(dice));
    return {aimed(battle, seat, intent, dice), Move(*battle.move(intent.skill()).data, intent.traits())};
}

inline Deed decide(const Battle& battle, Seat seat, Dice& dice) {
    return decide(battle, seat, dice, [](const Battle& now, Seat own) { return OddmentTable(intents_of(now, own)); });
}

}  // namespace glimmerdeep
