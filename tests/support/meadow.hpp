// A small map drawn in text, with a hero and monsters on it.
#pragma once

#include <memory>

#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep::test {

constexpr Vec2 tile_centre(float x, float y) { return Vec2{x + 0.5F, y + 0.5F} * tile_size; }

/// One letter a tile: # wall, ~ water, @ the hero, M a monster facing right, c cover. Change `map` and `kind`, then
/// `begin`.
class Meadow {
public:
    explicit Meadow(const std::vector<std::string>& rows);

    /// Without the hero's safe time on arrival, unless the rules have been given one.
    void begin() { field = std::make_unique<Field>(content, world); }
    FieldReport tick(const FieldInput& input = {});
    /// Stops early at an interruption.
    FieldReport run(int ticks, const FieldInput& input = {});
    /// The ticks that it took, or -1 if `limit` ran out.
    int run_until(MonsterState state, int limit = 600, int monster = 0);

    MapData& map() { return content.maps[world.map]; }
    FieldEnemyData& kind() { return content.field_enemies[FieldEnemyId{0}]; }
    const Monster& monster(int index = 0) const { return field->monsters().all()[index]; }
    void set_hp(int hp, int monster = 0) { world.monster_hp[object_key(map(), map().monsters[monster])] = hp; }
    ZoneId add_zone(const std::string& id, const Area& tiles, double rate);

    Content content;
    WorldState world;
    std::unique_ptr<Field> field;
    int party_damage = 0;
    std::vector<Loot> loot;
};

}  // namespace glimmerdeep::test
