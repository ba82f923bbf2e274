// One monster on a map.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "glimmerdeep/content/ids.hpp"
#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

enum class MonsterState : std::uint8_t { idle, patrol, alert, chase, attack, hurt, cover, flee, dead };
enum class AttackPhase : std::uint8_t { windup, strike, recover };

std::string_view name_of(MonsterState state);

/// Where a monster is going, and how it gets round what is in the way.
struct Course {
    Vec2 goal;
    std::vector<Vec2> turns;  ///< The next one last.
    int replan_in = 0;        ///< Ticks.
    bool blocked = false;     ///< The last search found no way.
};

struct Monster {
    int post = 0;  ///< Index into the map's monsters.
    FieldEnemyId kind;
    int hp = 0;
    MonsterState state = MonsterState::idle;
    int state_ticks = 0;
    int phase_ticks = 0;  ///< Since an attack's phase began, or since it reached where it was going.

    Vec2 position;
    Vec2 previous;
    Vec2 velocity;  ///< Pixels a tick.
    Vec2 heading;   ///< Length 1.
    Course course;
    int waypoint = 0;
    int waypoint_step = 1;
    float strafe_side = 1;

    bool aware = false;
    bool sees_hero = false;
    bool was_called = false;  ///< By its faction, and has yet to answer.
    int wondering_ticks = 0;
    int unseen_ticks = 0;
    Vec2 hero_last_at;

    AttackPhase phase = AttackPhase::windup;
    Vec2 aim;  ///< Of a blow, or of a knockback.
    int cooldown = 0;
    int stagger_immunity = 0;

    std::optional<Vec2> cover;
    bool cover_out_of_reach = false;
    bool peeking = false;
    bool cornered = false;
    bool asleep = false;
    bool homeward = false;  ///< It gave up for a scene or a haven, and heeds only the sword until it is home.
    bool gone = false;      ///< Dead and cleared away.
};

}  // namespace glimmerdeep
