// The questions that the rules keep asking of a skill, answered once and kept as one word of bits.
#pragma once

#include <cstdint>

namespace glimmerdeep {

using Traits = std::uint32_t;

namespace trait {

constexpr Traits physical = 1U << 0;
constexpr Traits magical = 1U << 1;
constexpr Traits damage = 1U << 2;
constexpr Traits debuff = 1U << 3;
constexpr Traits healing = 1U << 4;
/// Summoning, defending, fleeing or stepping forward. These take no target, whatever their data says.
constexpr Traits manoeuvre = 1U << 5;

constexpr Traits at_foes = 1U << 6;
constexpr Traits at_self = 1U << 7;
constexpr Traits at_fallen = 1U << 8;
constexpr Traits group = 1U << 9;
/// A blow for which rows matter, if its user has close reach. Techniques reach anyone.
constexpr Traits arms_length = 1U << 10;

constexpr Traits elemental = 1U << 11;
constexpr Traits can_miss = 1U << 12;
constexpr Traits can_be_critical = 1U << 13;
constexpr Traits breaks_guard = 1U << 14;
constexpr Traits recoils = 1U << 15;
constexpr Traits inflicts = 1U << 16;
constexpr Traits cures = 1U << 17;
constexpr Traits restores_mp = 1U << 18;
constexpr Traits cast = 1U << 19;
constexpr Traits partnered = 1U << 20;
constexpr Traits resonant = 1U << 21;

constexpr Traits hostile = damage | debuff;
/// Attack, and any skill that differs from it only in power and price.
constexpr Traits plain_blow = physical | damage | at_foes | arms_length;

}  // namespace trait

Traits traits_of(const struct SkillData& skill);

}  // namespace glimmerdeep
