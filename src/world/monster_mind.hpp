// The state machine of one monster, for one tick: it perceives, then either changes state or runs the one it is in.
#pragma once

#include "glimmerdeep/content/field_enemy.hpp"
#include "glimmerdeep/world/monsters.hpp"

namespace glimmerdeep {

void enter(Monster& monster, MonsterState state);
void forget_hero(Monster& monster);

class MonsterMind {
public:
    MonsterMind(Monsters& monsters, Monster& monster, bool hero_is_safe, FieldReport& report);

    void tick();
    /// It knows where the hero is, and tells its faction.
    void notice();

private:
    // monster_mind.cpp
    void perceive();
    bool senses_hero() const;
    bool is_committed() const;
    MonsterState state_when_aware();
    MonsterState state_when_unaware() const;
    bool can_attack() const;
    void touch();
    void start_battle(Advantage advantage);
    void cue(Cue::Type type, int amount = 0);
    float hp_share() const { return static_cast<float>(self_.hp) / static_cast<float>(kind_.max_hp); }
    float hero_distance() const { return distance(self_.position, hero_); }

    // monster_states.cpp
    void run_state();
    void idle();
    void run_home();
    void patrol();
    void investigate();
    void chase();
    void attack();
    void strike();
    void land_blow();
    void reel();
    void hide();
    void flee();
    void lie_dead();
    /// True once it is there, or has found that it cannot get there. Speeds are tiles a second.
    bool go_to(Vec2 goal, float speed);
    void move(Vec2 direction, float speed);
    void hold_off();
    void set_phase(AttackPhase phase);

    Monsters& monsters_;
    Monster& self_;
    const FieldEnemyData& kind_;
    const CollisionGrid& grid_;
    const MonsterPost& post_;
    Vec2 hero_;
    bool hero_is_safe_;
    FieldReport& report_;
};

}  // namespace glimmerdeep
