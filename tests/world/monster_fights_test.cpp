// The sword, touches and deaths.
#include <catch2/catch.hpp>

#include "support/meadow.hpp"

namespace glimmerdeep::test {
namespace {

/// A monster with its back to a hero who stands within a sword's length.
Meadow within_reach(const std::string& row = "..@M....") {
    Meadow meadow({row});
    meadow.kind().aggro_radius = 0;
    meadow.world.facing = Facing::right;
    return meadow;
}

FieldReport swing(Meadow& meadow, int damage) {
    meadow.tick({.act = true, .sword_damage = damage});
    return meadow.run(6, {.sword_damage = damage});
}

}  // namespace

TEST_CASE("A swing wounds, staggers and knocks back, and starts no battle", "[monsters]") {
    Meadow meadow = within_reach();
    meadow.begin();
    CHECK_FALSE(swing(meadow, 30).interrupted());
    CHECK(meadow.monster().hp == 70);
    CHECK(meadow.monster().state == MonsterState::hurt);
    CHECK(meadow.run_until(MonsterState::chase) == 17);
    CHECK(meadow.monster().position.x - tile_centre(3, 0).x == Approx(1.5 * tile_size).margin(4));
}

TEST_CASE("A swing misses what is behind the hero", "[monsters]") {
    Meadow meadow = within_reach();
    meadow.world.facing = Facing::left;
    meadow.begin();
    swing(meadow, 30);
    CHECK(meadow.monster().hp == 100);
}

TEST_CASE("Knockback stops at a wall, and a second blow within a second wounds without staggering", "[monsters]") {
    Meadow meadow = within_reach("..@M#");
    meadow.kind().windup_time = 5;
    meadow.begin();
    swing(meadow, 10);
    meadow.run(20);
    CHECK(meadow.field->obstacles().allows(meadow.monster().position));
    swing(meadow, 10);
    CHECK(meadow.monster().hp == 80);
    CHECK(meadow.monster().state == MonsterState::attack);
    meadow.run(50);
    swing(meadow, 10);
    CHECK(meadow.monster().state == MonsterState::hurt);
}

TEST_CASE("From hurt, its wounds decide what comes next", "[monsters]") {
    const auto [damage, next] = GENERATE(
        table<int, MonsterState>({{10, MonsterState::chase}, {60, MonsterState::cover}, {90, MonsterState::flee}}));
    Meadow meadow = within_reach("..@M...c");
    meadow.begin();
    swing(meadow, damage);
    CHECK(meadow.run_until(next) == 17);
}

TEST_CASE("Touching the unaware is a first strike, and wounds carry in, down to half", "[monsters]") {
    const auto [hp, share] = GENERATE(table<int, double>({{100, 1}, {70, 0.7}, {10, 0.5}}));
    Meadow meadow = within_reach();
    meadow.set_hp(hp);
    meadow.begin();
    const Clash clash = std::get<Clash>(meadow.run(30, {{1, 0}}).interruption);
    CHECK(clash.advantage == Advantage::heroes);
    CHECK(clash.enemy_hp_share == Approx(share));
}

TEST_CASE("Touching the staggered is a first strike, and touching the wary an even fight", "[monsters]") {
    const bool is_staggered = GENERATE(true, false);
    Meadow meadow = within_reach("..@M#");
    meadow.kind().stagger_time = is_staggered ? 2 : 0.2F;
    meadow.kind().windup_time = 5;
    meadow.begin();
    swing(meadow, 1);
    CHECK(std::get<Clash>(meadow.run(60, {{1, 0}}).interruption).advantage ==
          (is_staggered ? Advantage::heroes : Advantage::none));
}

TEST_CASE("The slain leave their drop, and their bodies as their kind says", "[monsters]") {
    Meadow meadow = within_reach();
    meadow.kind().death = GENERATE(DeathStyle::disappear, DeathStyle::stay, DeathStyle::sink);
    meadow.kind().drop_item = ItemId{4};
    meadow.kind().drop_gold = 9;
    meadow.begin();
    swing(meadow, 100);
    CHECK(meadow.monster().state == MonsterState::dead);
    CHECK_FALSE(meadow.run(178, {{1, 0}}).interrupted());
    CHECK_FALSE(meadow.monster().gone);
    meadow.tick();
    CHECK(meadow.monster().gone == (meadow.kind().death != DeathStyle::stay));
    meadow.run(120, {{-1, 0}});
    REQUIRE(meadow.loot.size() == 1);
    CHECK(meadow.loot[0].item == ItemId{4});
    CHECK(meadow.loot[0].gold == 9);
}

TEST_CASE("Wounds and deaths outlast leaving the map", "[monsters]") {
    const int damage = GENERATE(30, 100);
    Meadow meadow = within_reach();
    meadow.begin();
    swing(meadow, damage);
    meadow.begin();
    REQUIRE(meadow.field->monsters().all().size() == (damage == 100 ? 0U : 1U));
    if (damage < 100) CHECK(meadow.monster().hp == 70);
}

TEST_CASE("The hero cannot be caught for three seconds on arriving or after a battle, which kills only if won",
          "[monsters]") {
    Meadow meadow({"M"});
    meadow.world.position = tile_centre(0, 0);
    meadow.content.rules.field = {};
    meadow.begin();
    CHECK_FALSE(meadow.run(180).interrupted());
    const Clash clash = std::get<Clash>(meadow.tick().interruption);
    const bool won = GENERATE(false, true);
    meadow.field->after_battle(clash, won);
    CHECK_FALSE(meadow.run(180).interrupted());
    CHECK(meadow.tick().interrupted() == !won);
}

}  // namespace glimmerdeep::test
