// The map that the party is on, alive: input goes in each tick, and a report comes out.
#pragma once

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/world/monsters.hpp"
#include "glimmerdeep/world/townsfolk.hpp"

namespace glimmerdeep {

struct FieldInput {
    Point direction;
    bool dash = false;
    bool act = false;  ///< Talks to or examines what is in front; with nothing there, swings the sword.
    int sword_damage = 0;
    float encounter_rate = 1;  ///< The player's option: how much each tile walked counts for.
};

class Field {
public:
    /// On `world.map`, at `world.position`. Make a new one after travelling, resting or reloading data.
    Field(const Content& content, WorldState& world);

    /// The party has not left the triggers that it stood in on `before`, a field of the same map and data.
    void carry_on_from(const Field& before) { standing_in_ = before.standing_in_; }

    FieldReport tick(const FieldInput& input);
    FieldReport after_battle(const Clash& clash, bool won);
    /// A second of safety, so that no blow lands on a player who has only just been handed the controls.
    void give_respite() { safe_ticks_ = std::max(safe_ticks_, ticks_per_second); }
    /// Takes up flags that an event has changed.
    void refresh();
    /// Sets a person, or the party, walking to a place, as in a cutscene. False if there is no such person or no way.
    bool begin_escort(std::string_view who, const Spawn& to);
    /// Whether a scene has to wait for someone to reach their place, or for monsters to clear off.
    bool is_staging() const { return !escort_.way.empty() || retreat_ticks_ > 0; }
    /// One tick of a scene. Its walks count no steps and spring no trigger.
    void tick_scene();

    const MapData& map() const;
    /// One for each of the map's people, present or not.
    const std::vector<Walker>& people() const { return people_; }
    const Walker& walker_of(const Person& person) const { return people_[&person - map().people.data()]; }
    const Monsters& monsters() const { return monsters_; }
    /// With the barriers that are up.
    const CollisionGrid& grid() const { return grid_; }
    Obstacles obstacles() const { return {grid_, bodies_}; }
    /// What `act` would address, and where it is now.
    struct Focus {
        const MapObject* object = nullptr;
        Area area;
    };
    Focus focus() const;
    const ZoneData* zone() const;
    /// Since the swing began; 0 when not swinging.
    int swing_ticks() const { return swing_ticks_; }
    bool hero_is_safe() const { return safe_ticks_ > 0 || is_in_haven(); }

private:
    void act(FieldReport& report);
    void swing(int damage, FieldReport& report);
    void walk(const FieldInput& input, FieldReport& report);
    void cross_thresholds(FieldReport& report);
    void place_bodies();
    bool is_in_haven() const;
    // staging.cpp
    void clear_stage();
    void turn_to_talk(const Person& person);
    void tick_escort();

    const Content& content_;
    WorldState& world_;
    CollisionGrid grid_;
    Monsters monsters_;
    std::vector<Walker> people_;
    std::vector<Area> bodies_;
    Random strolls_;  // Apart from the saved generator, so that waiting in town changes no roll.
    std::vector<const MapObject*> standing_in_;
    struct Escort {
        Walker* person = nullptr;  ///< The party, where null.
        std::vector<Vec2> way;     ///< The next point last.
        Facing final_facing = Facing::down;
        bool backward = false;
    } escort_;
    int retreat_ticks_ = 0;
    int swing_ticks_ = 0;
    int safe_ticks_ = 0;
};

/// Pixels from the hero's feet within which something can be talked to or examined.
constexpr float focus_reach = 34;
constexpr Vec2 talking_room{18, 30};

constexpr Area footprint_at(Vec2 position) { return {position.x - 11, position.y - 8, 22, 14}; }

/// Whether, of two who stand here, the lower would hide the other's face.
inline bool crowd_each_other(Vec2 one, Vec2 other) {
    return std::abs(one.x - other.x) < talking_room.x && std::abs(one.y - other.y) < talking_room.y;
}

/// The map's walls, with the barriers that these flags raise.
CollisionGrid walls_of(const MapData& map, const NameSet& flags);

}  // namespace glimmerdeep
