// All the monsters of one map, with their arrows and their drops.
#pragma once

#include "glimmerdeep/world/field_report.hpp"
#include "glimmerdeep/world/monster.hpp"
#include "glimmerdeep/world/pathfinding.hpp"
#include "glimmerdeep/world/world_state.hpp"

namespace glimmerdeep {

struct Projectile {
    FieldEnemyId kind;
    Vec2 position;
    Vec2 velocity;
    float range_left = 0;
};

struct Drop {
    Loot loot;
    Vec2 position;
    int age = 0;
};

/// Pixels between feet at which a monster and the hero touch.
constexpr float touch_distance = 20;

class Monsters {
public:
    /// Peoples `world.map`, less those slain since the last rest.
    Monsters(const Content& content, WorldState& world, const CollisionGrid& grid);

    /// Takes up changed flags: monsters come and go with them, and step out of a wall that has risen.
    void refresh();
    /// While `hero_is_safe`, nothing notices, touches or hurts the hero.
    void tick(bool hero_is_safe, FieldReport& report);
    /// The hero's sword lands on everything in its arc.
    void strike(Vec2 direction, int damage, FieldReport& report);
    /// Everything loses track of the hero. `beaten` is the monster that the battle killed, or -1.
    void after_battle(int beaten, FieldReport& report);
    /// Everything that is after the hero gives up and runs for its post. True if one of them is near enough to be seen.
    bool send_home();
    /// A tick of a scene, in which only the homeward move.
    void tick_homeward();

    const std::vector<Monster>& all() const { return monsters_; }
    const std::vector<Projectile>& projectiles() const { return projectiles_; }
    const std::vector<Drop>& drops() const { return drops_; }

private:
    friend class MonsterMind;

    const MapData& map() const;
    void man_post(int index);
    void wound(Monster& monster, int damage, FieldReport& report);
    void call_faction(const Monster& caller);
    Vec2 push_from_neighbours(const Monster& monster) const;
    std::size_t tile_index(Point tile) const;
    void fly_projectiles(bool hero_is_safe, FieldReport& report);
    void gather_drops(FieldReport& report);

    const Content& content_;
    WorldState& world_;
    const CollisionGrid& grid_;
    std::vector<Monster> monsters_;
    std::vector<bool> posts_in_use_;  // As the flags last had them.
    std::vector<Projectile> projectiles_;
    std::vector<Drop> drops_;
    std::vector<int> occupants_;  // One monster of each tile, so that keeping apart needs no search of all pairs.
    Pathfinder pathfinder_;
};

}  // namespace glimmerdeep
