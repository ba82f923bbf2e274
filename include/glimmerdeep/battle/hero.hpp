// A member of the party: what lasts from one battle to the next.
#pragma once

#include <vector>

#include "glimmerdeep/content/item.hpp"
#include "glimmerdeep/core/fixed_vector.hpp"

namespace glimmerdeep {

struct Hero {
    CharacterId character;
    int level = 1;
    int xp = 0;  ///< Earned toward the next level.
    int hp = 0;
    int mp = 0;
    Row row = Row::front;
    Tactics tactics;
    std::array<ItemId, gear_slot_count> equipment{};  ///< By GearSlot.

    bool operator==(const Hero&) const = default;
};
using Party = FixedVector<Hero, max_heroes>;

/// At full HP and MP, with the character's own row and tactics.
Hero make_hero(const Content& content, CharacterId character, int level);
/// To full HP and MP.
void restore(const Content& content, Hero& hero);
/// With growth and equipment.
Stats stats_of(const Content& content, const Hero& hero);
/// Learned so far, techniques included, in the order of the character's file.
std::vector<SkillId> skills_of(const Content& content, const Hero& hero);
int xp_to_leave(const Content& content, int level);
/// Levels up as far as it reaches, adding HP and MP gains to the current values too.
void gain_xp(const Content& content, Hero& hero, int xp);

}  // namespace glimmerdeep
