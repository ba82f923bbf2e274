// The remarks that a mind makes as it decides, for `explain`.
#pragma once

#include <algorithm>
#include <vector>

#include "glimmerdeep/battle/events.hpp"

namespace glimmerdeep {

enum class ThoughtType : std::uint8_t {
    personality,        ///< value: its chance to Defend
    pattern_entered,    ///< pattern, skill; value: its rating
    pattern_unmet,      ///< pattern, skill: the condition does not hold
    pattern_outranked,  ///< pattern, skill: an earlier entry fixed another type of condition
    unusable,           ///< skill; pattern, if one lists it
    scored,             ///< skill, target (no_seat for a group), score
    first_aid,          ///< skill
    guard_chance,       ///< value
    skill_share,        ///< value
    skill_entered,      ///< skill; value: its weight
    kept_target,        ///< target
    aimed,              ///< it applied its targeting
    must_step_forward,  ///< skill
};

struct UtilityScore {
    double base = 0;
    double weakness = 0;
    double finishing = 0;

    double total() const { return base + weakness + finishing; }
    void operator+=(const UtilityScore& more) {
        *this = {base + more.base, weakness + more.weakness, finishing + more.finishing};
    }
    bool operator==(const UtilityScore&) const = default;
};

struct Thought {
    ThoughtType type{};
    int pattern = -1;
    SkillId skill;
    Seat target = no_seat;
    double value = 0;
    UtilityScore score;

    bool operator==(const Thought&) const = default;
};

/// Where a mind's remarks go, if anywhere.
struct Thoughts {
    std::vector<Thought>* heard = nullptr;

    void note(const Thought& thought) const {
        if (heard != nullptr && std::ranges::find(*heard, thought) == heard->end()) heard->push_back(thought);
    }
};

}  // namespace glimmerdeep
