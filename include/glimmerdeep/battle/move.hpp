// A skill as the rules handle it: its data, with its traits beside it in a register.
#pragma once

#include "glimmerdeep/content/skill.hpp"

namespace glimmerdeep {

struct Move {
    const SkillData* data;
    Traits traits;

    constexpr Move(const SkillData& skill) : Move(skill, skill.traits) {}
    constexpr Move(const SkillData& skill, Traits known) : data(&skill), traits(known) {}

    constexpr const SkillData* operator->() const { return data; }
    /// True if it has any of them.
    constexpr bool is(Traits some) const { return (traits & some) != 0; }
};

/// The moves that have all the traits in `always`, and no others but some of `maybe`.
struct MoveFamily {
    Traits always = 0;
    Traits maybe = 0;
};

namespace family {

/// Harm to foes, with no side effect but a status.
constexpr MoveFamily strikes{trait::damage | trait::at_foes,
                             trait::physical | trait::magical | trait::group | trait::arms_length | trait::elemental |
                                 trait::can_be_critical | trait::breaks_guard | trait::inflicts | trait::cast};
/// The commonest strikes by far.
constexpr MoveFamily plain_blows{trait::plain_blow};
/// Strikes at one foe that land at once.
constexpr MoveFamily blows{trait::plain_blow, trait::elemental | trait::breaks_guard | trait::inflicts};
constexpr MoveFamily spells{trait::magical | trait::damage | trait::at_foes, trait::elemental | trait::inflicts};
/// A status and nothing else.
constexpr MoveFamily charms{trait::inflicts, trait::physical | trait::magical | trait::debuff | trait::at_foes |
                                                 trait::at_self | trait::group | trait::arms_length};

}  // namespace family

/// Returns `rule(move)`, whatever the families: they only make it faster. The rule is written once, and inlined once
/// more for each. There the compiler knows most of the traits, so whatever does not apply to that family folds away.
template <MoveFamily First, MoveFamily... Others, class Rule>
auto with_known_traits(Move move, Rule rule) {
    if ((move.traits & ~First.maybe) == First.always) {
        return rule(Move(*move.data, First.always | (move.traits & First.maybe)));
    }
    if constexpr (sizeof...(Others) > 0) {
        return with_known_traits<Others...>(move, rule);
    } else {
        return rule(move);
    }
}

constexpr bool is_hostile(Move move) { return move.is(trait::hostile); }
constexpr bool aims_at_foes(Move move) { return move.is(trait::at_foes); }
constexpr bool hits_group(Move move) { return move.is(trait::group); }
constexpr bool takes_aim(Move move) { return !move.is(trait::group | trait::at_self); }

}  // namespace glimmerdeep
