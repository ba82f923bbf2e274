// What a monster does in each of its states.
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/world/movement.hpp"
#include "glimmerdeep/world/sight.hpp"
#include "hiding.hpp"
#include "monster_mind.hpp"
#include "steering.hpp"

namespace glimmerdeep {
namespace {

constexpr int pause_after_losing_hero = 60;
constexpr int waypoint_pause = 30;
constexpr int swing_ticks = 12;
constexpr int knockback_ticks = 18;
constexpr int longest_peek = 90;
constexpr int escape_rethink_ticks = 10;
constexpr float peek_reach = 3 * tile_size;
// The aim is fixed for the last part of a wind-up, which is the hero's time to dodge.
constexpr float aiming_share = 0.5F;

constexpr float pixels_a_tick(float tiles_a_second) { return tiles_a_second * tile_size * tick_seconds; }

}  // namespace

void MonsterMind::run_state() {
    if (self_.wondering_ticks > 0) {
        if (self_.sees_hero && !self_.asleep) turn_toward(self_, hero_ - self_.position);
        return move({}, 0);
    }
    switch (self_.state) {
        case MonsterState::idle:
            return idle();
        case MonsterState::patrol:
            return patrol();
        case MonsterState::alert:
            return investigate();
        case MonsterState::chase:
            return chase();
        case MonsterState::attack:
            return attack();
        case MonsterState::hurt:
            return reel();
        case MonsterState::cover:
            return hide();
        case MonsterState::flee:
            return flee();
        case MonsterState::dead:
            return;
    }
}

void MonsterMind::idle() {
    if (self_.asleep || !post_.route.empty() || self_.state_ticks < pause_after_losing_hero) return move({}, 0);
    if (!go_to(post_.position(), kind_.patrol_speed)) return;
    turn_toward(self_, direction_of(post_.facing));
    self_.asleep = kind_.sleeps;
}

void MonsterMind::run_home() {
    const float speed = std::max(kind_.flee_speed, kind_.chase_speed);
    if (speed > 0 && !go_to(post_.position(), speed)) return;
    self_.velocity = {};
    enter(self_, MonsterState::idle);
}

void MonsterMind::patrol() {
    if (!go_to(post_.route[self_.waypoint], kind_.patrol_speed) || ++self_.phase_ticks < waypoint_pause) return;
    const int count = static_cast<int>(post_.route.size());
    const int next = self_.waypoint + self_.waypoint_step;
    if (kind_.patrol_mode == PatrolMode::ping_pong && (next < 0 || next >= count)) self_.waypoint_step *= -1;
    self_.waypoint = (self_.waypoint + self_.waypoint_step + count) % count;
    self_.phase_ticks = 0;
    self_.course = {};
}

void MonsterMind::investigate() {
    if (self_.phase_ticks == 0 && !go_to(self_.hero_last_at, kind_.chase_speed)) return;
    ++self_.phase_ticks;
    turn_toward(self_, self_.heading + Vec2{-self_.heading.y, self_.heading.x} * 0.05F);
    move({}, 0);
}

void MonsterMind::chase() {
    const bool in_range = self_.sees_hero && hero_distance() <= kind_.attack_range * tile_size;
    if (in_range && self_.cooldown > 0) return hold_off();
    if (go_to(self_.hero_last_at, kind_.chase_speed) && self_.sees_hero) turn_toward(self_, hero_ - self_.position);
}

void MonsterMind::hold_off() {
    const Vec2 toward = normalised(self_.hero_last_at - self_.position);
    turn_toward(self_, toward);
    const Vec2 sideways = Vec2{-toward.y, toward.x} * self_.strafe_side;
    if (!kind_.strafes) return move({}, 0);
    if (can_walk_straight(grid_, self_.position, self_.position + sideways * cell_size))
        return move(sideways, kind_.patrol_speed);
    self_.strafe_side *= -1;
    move({}, 0);
}

void MonsterMind::attack() {
    ++self_.phase_ticks;
    if (self_.phase == AttackPhase::strike) return strike();
    if (self_.phase == AttackPhase::recover) return hold_off();

    const int windup = ticks_in(kind_.windup_time);
    if (self_.phase_ticks == 1) cue(Cue::Type::wound_up);
    if (self_.phase_ticks == 1 || self_.phase_ticks <= windup * aiming_share) {
        const Vec2 toward = self_.hero_last_at - self_.position;
        self_.aim = toward == Vec2{} ? self_.heading : normalised(toward);
    }
    turn_toward(self_, self_.aim);
    move({}, 0);
    if (self_.phase_ticks >= windup) set_phase(AttackPhase::strike);
}

void MonsterMind::strike() {
    const float reach = kind_.attack_range * tile_size;
    const bool is_first_tick = self_.phase_ticks == 1;
    bool is_over = self_.phase_ticks >= swing_ticks;
    if (is_first_tick) cue(Cue::Type::attacked);

    if (kind_.attack == FieldAttack::projectile) {
        if (is_first_tick) {
            monsters_.projectiles_.push_back(
                {self_.kind, self_.position, self_.aim * pixels_a_tick(kind_.projectile_speed), reach * 1.5F});
        }
    } else if (kind_.charge_speed > 0) {
        const float step = pixels_a_tick(kind_.charge_speed);
        const bool hits_wall = !can_walk_straight(grid_, self_.position, self_.position + self_.aim * step);
        if (!hits_wall) self_.position = slide({grid_}, self_.position, self_.aim * step);
        is_over = hits_wall || self_.phase_ticks * step >= reach + tile_size;
    } else if (is_first_tick) {
        const bool in_front = dot(normalised(hero_ - self_.position), self_.aim) > 0.5F;
        if (!hero_is_safe_ && hero_distance() <= reach && in_front && can_see(grid_, self_.position, hero_))
            land_blow();
    }
    if (!is_over) return;
    self_.cooldown = ticks_in(kind_.attack_cooldown);
    set_phase(AttackPhase::recover);
}

void MonsterMind::land_blow() {
    if (report_.interrupted()) return;
    report_.party_damage += kind_.damage;
    cue(Cue::Type::hero_struck, kind_.damage);
    start_battle(Advantage::enemies);
    self_.cooldown = ticks_in(kind_.attack_cooldown);
    set_phase(AttackPhase::recover);
}

void MonsterMind::reel() {
    self_.velocity = {};
    if (self_.state_ticks > knockback_ticks) return;
    self_.position = slide({grid_}, self_.position, self_.aim * pixels_a_tick(kind_.knockback_speed));
}

void MonsterMind::hide() {
    if (self_.phase_ticks == 0) {
        if (!go_to(*self_.cover, kind_.chase_speed)) return;
        self_.cover_out_of_reach = self_.course.blocked;
        self_.course = {};
    }
    const int peek_ticks = ++self_.phase_ticks - ticks_in(kind_.peek_after);
    self_.peeking = peek_ticks > 0 && peek_ticks <= longest_peek;
    if (peek_ticks > longest_peek) {
        self_.phase_ticks = 0;
        self_.course = {};
    }
    const bool has_view = can_see(grid_, self_.position, self_.hero_last_at);
    if (self_.peeking && !has_view && distance(self_.position, *self_.cover) < peek_reach) {
        go_to(self_.hero_last_at, kind_.chase_speed);
    } else {
        turn_toward(self_, self_.hero_last_at - self_.position);
        move({}, 0);
    }
}

void MonsterMind::flee() {
    if (self_.state_ticks % escape_rethink_ticks == 1) {
        const std::optional<Vec2> escape = choose_escape(grid_, self_);
        self_.cornered = !escape;
        self_.course = {.goal = escape.value_or(self_.position)};
    }
    if (go_to(self_.course.goal, kind_.flee_speed)) turn_toward(self_, self_.hero_last_at - self_.position);
}

void MonsterMind::lie_dead() {
    if (kind_.death != DeathStyle::stay) self_.gone = self_.state_ticks >= ticks_in(kind_.clean_up_after);
}

bool MonsterMind::go_to(Vec2 goal, float speed) {
    const Vec2 direction = steer_toward(self_, goal, grid_, monsters_.pathfinder_);
    turn_toward(self_, direction);
    move(direction, speed);
    return direction == Vec2{};
}

void MonsterMind::move(Vec2 direction, float speed) {
    // Only hunters make room for each other: a nudge would spoil a patrol's timing or a hiding place.
    const Vec2 room = self_.state == MonsterState::chase ? monsters_.push_from_neighbours(self_) : Vec2{};
    accelerate(self_, (direction + room * 0.5F) * pixels_a_tick(speed), grid_);
}

void MonsterMind::set_phase(AttackPhase phase) {
    self_.phase = phase;
    self_.phase_ticks = 0;
}

}  // namespace glimmerdeep
