#include "monster_mind.hpp"

#include <array>
#include <numbers>
#include <utility>

#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/world/sight.hpp"
#include "hiding.hpp"

namespace glimmerdeep {
namespace {

// No state is left by choice sooner than this, so a hero on the edge of a range cannot make a monster flicker.
constexpr int shortest_stay = 12;
constexpr int recovery_ticks = 30;
constexpr int pause_before_patrol = 90;
constexpr int look_round_ticks = 120;
constexpr double least_battle_hp_share = 0.5;

}  // namespace

std::string_view name_of(MonsterState state) {
    constexpr std::array names{"idle", "patrol", "alert", "chase", "attack", "hurt", "cover", "flee", "dead"};
    return names.at(static_cast<std::size_t>(state));
}

void enter(Monster& monster, MonsterState state) {
    monster.state = state;
    monster.state_ticks = monster.phase_ticks = 0;
    monster.phase = AttackPhase::windup;
    monster.course = {};
    monster.peeking = monster.cornered = monster.asleep = monster.homeward = false;
    if (state != MonsterState::cover && state != MonsterState::attack) monster.cover.reset();
}

void forget_hero(Monster& monster) {
    monster.aware = monster.was_called = monster.sees_hero = monster.cover_out_of_reach = false;
    monster.wondering_ticks = 0;
}

MonsterMind::MonsterMind(Monsters& monsters, Monster& monster, bool hero_is_safe, FieldReport& report)
    : monsters_(monsters),
      self_(monster),
      kind_(monsters.content_.field_enemies[monster.kind]),
      grid_(monsters.grid_),
      post_(monsters.map().monsters[monster.post]),
      hero_(monsters.world_.position),
      hero_is_safe_(hero_is_safe),
      report_(report) {}

void MonsterMind::tick() {
    self_.previous = self_.position;
    ++self_.state_ticks;
    if (self_.state == MonsterState::dead) return lie_dead();
    self_.cooldown = std::max(self_.cooldown - 1, 0);
    self_.stagger_immunity = std::max(self_.stagger_immunity - 1, 0);

    if (self_.homeward) return run_home();
    touch();
    perceive();
    if (!is_committed()) {
        if (std::exchange(self_.was_called, false) && !self_.aware) return enter(self_, MonsterState::alert);
        const MonsterState wanted = self_.aware ? state_when_aware() : state_when_unaware();
        if (wanted != self_.state) return enter(self_, wanted);
        if (wanted == MonsterState::attack) set_phase(AttackPhase::windup);
    }
    run_state();
}

void MonsterMind::notice() {
    self_.homeward = false;
    self_.hero_last_at = hero_;
    self_.unseen_ticks = self_.wondering_ticks = 0;
    if (std::exchange(self_.aware, true)) return;
    cue(Cue::Type::noticed);
    if (kind_.alerts) monsters_.call_faction(self_);
}

void MonsterMind::perceive() {
    self_.sees_hero = !hero_is_safe_ && senses_hero();
    if (self_.sees_hero) {
        if (self_.aware || self_.wondering_ticks >= ticks_in(kind_.notice_time)) return notice();
        if (self_.wondering_ticks++ == 0) cue(Cue::Type::wondered);
    } else if (!self_.aware) {
        self_.wondering_ticks = std::max(self_.wondering_ticks - 1, 0);
    } else {
        // The run to cover does not count: it hides from the hero on purpose.
        const bool running_to_cover = self_.state == MonsterState::cover && self_.phase_ticks == 0;
        if (!running_to_cover && ++self_.unseen_ticks >= ticks_in(kind_.lose_target_after)) forget_hero(self_);
    }
}

bool MonsterMind::senses_hero() const {
    const float away = hero_distance();
    if (away <= kind_.aggro_radius * tile_size) return true;
    if (self_.asleep || away > kind_.vision_range * tile_size) return false;
    // Once it knows, it keeps its eyes on the hero whichever way it runs.
    const float half_angle = kind_.vision_angle * std::numbers::pi_v<float> / 360;
    const bool in_cone = self_.aware || dot(self_.heading, hero_ - self_.position) >= away * std::cos(half_angle);
    return in_cone && can_see(grid_, self_.position, hero_);
}

bool MonsterMind::is_committed() const {
    if (self_.state_ticks < shortest_stay) return true;
    if (self_.state == MonsterState::hurt) return self_.state_ticks < ticks_in(kind_.stagger_time);
    if (self_.state != MonsterState::attack) return false;
    if (self_.phase != AttackPhase::recover || self_.phase_ticks < recovery_ticks) return true;
    // It waits out its cooldown where it stands for as long as the hero stays in range.
    return self_.cooldown > 0 && !self_.cover && self_.sees_hero && hero_distance() <= kind_.attack_range * tile_size;
}

MonsterState MonsterMind::state_when_aware() {
    if (kind_.timid || hp_share() < kind_.flee_at_hp) {
        return self_.cornered && can_attack() ? MonsterState::attack : MonsterState::flee;
    }
    if (hp_share() < kind_.cover_at_hp && !self_.cover_out_of_reach) {
        if (!self_.cover)
            self_.cover = choose_cover(grid_, monsters_.map().cover, monsters_.monsters_, self_, kind_.cover_choice);
        if (self_.cover) return self_.peeking && can_attack() ? MonsterState::attack : MonsterState::cover;
    }
    return can_attack() ? MonsterState::attack : MonsterState::chase;
}

MonsterState MonsterMind::state_when_unaware() const {
    switch (self_.state) {
        case MonsterState::patrol:
            return MonsterState::patrol;
        case MonsterState::alert:
            return self_.phase_ticks < look_round_ticks ? MonsterState::alert : MonsterState::idle;
        case MonsterState::idle:
            return post_.route.empty() || self_.state_ticks < pause_before_patrol ? MonsterState::idle
                                                                                  : MonsterState::patrol;
        default:
            return MonsterState::idle;
    }
}

bool MonsterMind::can_attack() const {
    if (self_.cooldown > 0 || !self_.sees_hero || hero_distance() > kind_.attack_range * tile_size) return false;
    const bool charges = kind_.attack == FieldAttack::melee && kind_.charge_speed > 0;
    return charges ? can_walk_straight(grid_, self_.position, hero_) : can_see(grid_, self_.position, hero_);
}

void MonsterMind::touch() {
    if (hero_is_safe_ || hero_distance() > touch_distance || !can_see(grid_, self_.position, hero_)) return;
    const bool is_striking = self_.state == MonsterState::attack && self_.phase == AttackPhase::strike;
    if (is_striking && kind_.attack == FieldAttack::melee) return land_blow();
    start_battle(!self_.aware || self_.state == MonsterState::hurt ? Advantage::heroes : Advantage::none);
}

void MonsterMind::start_battle(Advantage advantage) {
    if (report_.interrupted() || !kind_.encounter) return;
    report_.interruption = Clash{kind_.encounter, advantage, std::max<double>(hp_share(), least_battle_hp_share),
                                 static_cast<int>(&self_ - monsters_.monsters_.data())};
}

void MonsterMind::cue(Cue::Type type, int amount) {
    report_.cues.push_back({type, type == Cue::Type::hero_struck ? hero_ : self_.position, self_.kind, amount});
}

}  // namespace glimmerdeep
