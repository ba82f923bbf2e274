// What goes into a battle (commands) and what comes out of it (events).
#pragma once

#include <vector>

#include "glimmerdeep/battle/seats.hpp"

namespace glimmerdeep {

struct Command {
    SkillId skill;
    Seat target = no_seat;  ///< Ignored by skills that hit a group or their user.
    ItemId item;            ///< The item that supplies the skill, if any. Counting items is the caller's job.

    bool operator==(const Command&) const = default;
};

enum class Affinity : std::uint8_t { normal, weak, resistant, immune, absorbs };

enum class BattleEventType : std::uint8_t {
    round_began,     ///< amount: the round; 0 for a free one
    skill_used,      ///< actor, target (no_seat for a group), skill, item, partner; mp: the actor's, after paying
    countered,       ///< actor strikes back at target; its damage follows
    cast_began,      ///< actor, target, skill
    cast_continued,  ///< actor, skill
    cast_cancelled,  ///< target: the caster; skill
    turn_skipped,    ///< actor, status
    damaged,         ///< target, amount, hp, affinity, critical, guarded; skill, or status for a tick
    healed,          ///< target, amount, hp, affinity; skill, or status for a tick
    mp_restored,     ///< target, amount, mp
    missed,          ///< target
    unaffected,      ///< target: the skill did nothing; affinity
    status_added,    ///< target, status
    status_removed,  ///< target, status
    guard_broken,    ///< target
    died,            ///< target; its statuses, guard and cast go with it
    revived,         ///< target, hp
    summoned,        ///< target: the new enemy's seat
    transformed,     ///< target: now its next form, with no statuses, guard or cast; hp
    enemy_fled,      ///< actor
    flee_failed,     ///< actor
    resonance,       ///< amount: the gauge now
};

struct BattleEvent {
    BattleEventType type{};
    Seat actor = no_seat;
    Seat target = no_seat;
    Seat partner = no_seat;
    SkillId skill;
    ItemId item;
    StatusId status;
    int amount = 0;
    int hp = 0;
    int mp = 0;
    Affinity affinity = Affinity::normal;
    bool critical = false;
    bool guarded = false;
};
using BattleLog = std::vector<BattleEvent>;

// A sink is anything that can be called with each event. The rules take it as a template parameter, so an event
// that the sink does not read is never built.

struct IgnoreEvents {
    void operator()(const BattleEvent& /*event*/) const {}
};

struct RecordEvents {
    BattleLog& log;
    void operator()(const BattleEvent& event) const { log.push_back(event); }
};

}  // namespace glimmerdeep
