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

/// Calls `rule(move)`. The rule is written once and compiled twice: once with the traits of a plain blow, the commonest
/// move by far, as a constant, so that everything that does not apply to one folds away.
template <class Rule>
void with_known_traits(Move move, Rule rule) {
    move.traits == trait::plain_blow ? rule(Move(*move.data, trait::plain_blow)) : rule(move);
}

constexpr bool is_hostile(Move move) { return move.is(trait::hostile); }
constexpr bool aims_at_foes(Move move) { return move.is(trait::at_foes); }
constexpr bool hits_group(Move move) { return move.is(trait::group); }
constexpr bool takes_aim(Move move) { return !move.is(trait::group | trait::at_self); }

}  // namespace glimmerdeep
