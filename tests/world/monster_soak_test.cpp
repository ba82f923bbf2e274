// A hero runs amok among the shipped monsters, and nothing may go wrong with them.
#include <catch2/catch.hpp>

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/world/field.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

struct Faults {
    int in_wall = 0;
    int stuck = 0;
    int flickers = 0;
    int caught_early = 0;
};

/// Follows one monster from tick to tick.
struct Shadow {
    MonsterState state{};
    MonsterState state_before{};
    int ticks_in_state = ticks_per_second;
    Vec2 anchor;
    int ticks_straining = 0;

    void follow(const Monster& monster, const Field& field, Faults& faults) {
        faults.in_wall += Obstacles{field.grid()}.allows(monster.position) ? 0 : 1;
        ++ticks_in_state;
        if (monster.state != state) {
            const bool is_by_choice = monster.state != MonsterState::hurt && !monster.homeward;
            faults.flickers += monster.state == state_before && is_by_choice && ticks_in_state < 10 ? 1 : 0;
            state_before = std::exchange(state, monster.state);
            ticks_in_state = 0;
        }
        if (length(monster.velocity) < 0.3F || state == MonsterState::dead || distance(anchor, monster.position) > 4) {
            anchor = monster.position;
            ticks_straining = 0;
        }
        if (++ticks_straining != 2 * ticks_per_second) return;
        ++faults.stuck;
        UNSCOPED_INFO(name_of(state) << " at " << monster.position.x << ", " << monster.position.y);
    }
};

/// Mostly toward a monster, so that things happen.
FieldInput whim(const Field& field, const WorldState& world, Random& random) {
    FieldInput input{{random.between(-1, 1), random.between(-1, 1)}, random.chance(0.5), random.chance(0.2), 7, 0};
    const auto& monsters = field.monsters().all();
    const Vec2 toward = monsters[random.below(static_cast<int>(monsters.size()))].position - world.position;
    if (random.chance(0.4)) input.direction = rounded(normalised(toward));
    return input;
}

void soak(const MapData& map, std::uint64_t seed, Faults& faults, std::set<MonsterState>& seen) {
    Random random{seed};
    const Vec2 post = map.monsters[random.below(static_cast<int>(map.monsters.size()))].position();
    WorldState world{.map = shipped().maps.id_of(map),
                     .position = post + Vec2{random.real(-90, 90), random.real(-90, 90)}};
    Field field(shipped(), world);
    if (field.monsters().all().empty()) return;
    std::vector<Shadow> shadows(field.monsters().all().size());
    FieldInput input;
    int ticks_safe = ticks_in(shipped().rules.field.safe_time);
    for (int tick = 0; tick < 60 * ticks_per_second; ++tick, --ticks_safe) {
        if (tick % 20 == 0) input = whim(field, world, random);
        const FieldReport report = field.tick(input);
        const Clash* clash = std::get_if<Clash>(&report.interruption);
        faults.caught_early += ticks_safe > 0 && (clash != nullptr || report.party_damage > 0) ? 1 : 0;
        for (std::size_t index = 0; index < shadows.size(); ++index) {
            shadows[index].follow(field.monsters().all()[index], field, faults);
            seen.insert(shadows[index].state);
        }
        if (clash == nullptr) continue;
        field.after_battle(*clash, random.chance(0.15));
        ticks_safe = ticks_in(shipped().rules.field.safe_time) + 1;
        std::ranges::transform(field.monsters().all(), shadows.begin(),
                               [](const Monster& each) { return Shadow{each.state}; });
    }
}

}  // namespace

TEST_CASE("No monster ends up in a wall, stuck or flickering, and no hero is caught too soon", "[monsters]") {
    std::set<MonsterState> seen;
    for (const MapData& map : shipped().maps) {
        for (std::uint64_t seed = 0; seed < 30 && !map.monsters.empty(); ++seed) {
            Faults faults;
            soak(map, seed, faults, seen);
            CAPTURE(map.id, seed);
            CHECK(std::vector{faults.in_wall, faults.stuck, faults.flickers, faults.caught_early} ==
                  std::vector{0, 0, 0, 0});
        }
    }
    CHECK(seen.size() == 9);
}

}  // namespace glimmerdeep::test
