#include "support/meadow.hpp"

namespace glimmerdeep::test {

Meadow::Meadow(const std::vector<std::string>& rows) {
    content.rules.field.safe_time = 0;
    const EncounterId group = content.encounters.put({.id = "group"});
    const FieldEnemyId beast = content.field_enemies.put({.id = "beast", .encounter = group});
    const Point size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    world.map = content.maps.put({.id = "meadow", .collision = CollisionGrid(size * 2)});
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const char letter = rows[y][x];
            const Vec2 centre = tile_centre(x, y);
            const Area tile = Area{centre.x, centre.y}.grown(tile_size / 2.0F);
            if (letter == '#' || letter == '~') map().collision.block(tile, letter == '#' ? Cell::wall : Cell::low);
            if (letter == '@') world.position = centre;
            if (letter == 'c') map().cover.push_back(centre);
            if (letter == 'M')
                map().monsters.push_back(
                    {{{}, std::to_string(map().monsters.size()), {centre.x, centre.y}}, beast, Facing::right});
        }
    }
}

FieldReport Meadow::tick(const FieldInput& input) {
    FieldReport report = field->tick(input);
    party_damage += report.party_damage;
    loot.insert(loot.end(), report.loot.begin(), report.loot.end());
    return report;
}

FieldReport Meadow::run(int ticks, const FieldInput& input) {
    FieldReport report;
    while (ticks-- > 0 && !report.interrupted()) report = tick(input);
    return report;
}

int Meadow::run_until(MonsterState state, int limit, int monster) {
    for (int ticks = 0; ticks <= limit; ++ticks, tick()) {
        if (this->monster(monster).state == state) return ticks;
    }
    return -1;
}

ZoneId Meadow::add_zone(const std::string& id, const Area& tiles, double rate) {
    const ZoneId zone = content.zones.put({id, {EncounterId{0}}, rate});
    map().zones.push_back(
        {{{}, id, {tiles.x * tile_size, tiles.y * tile_size, tiles.width * tile_size, tiles.height * tile_size}},
         zone});
    return zone;
}

}  // namespace glimmerdeep::test
