// Layers, what-ifs, reloading, and how far a mod can reach.
#include <catch2/catch.hpp>

#include "glimmerdeep/io/watcher.hpp"
#include "io/tiny_game.hpp"

namespace glimmerdeep::test {

TEST_CASE("A layer's file replaces a known id whole, and adds a new one", "[io]") {
    const TinyGame tiny;
    tiny.game.write("data/enemies/imp.json", R"({"attack": 1, "speed": 1})");
    tiny.mod.write("enemies/stronger.json", R"({"id": "imp", "attack": 50})");
    tiny.mod.write("enemies/ogre.json", "{}");
    const Content content = tiny.load();
    CHECK(content.enemies.size() == 2);
    CHECK(content.enemies[content.enemies.find("imp")].stats == Stats{30, 0, 50, 3, 5, 8, 3});
}

TEST_CASE("A layer's rules and game change only the keys that they give", "[io]") {
    const TinyGame tiny;
    tiny.game.write("data/rules.json", R"({"battle": {"flee_base": 0.2, "flee_max": 0.7}})");
    tiny.mod.write("rules.json", R"({"Battle": {"fleeBase": 0.6}})");
    tiny.mod.write("game.json", R"({"gold": 9})");
    const Content content = tiny.load();
    CHECK(std::pair(content.rules.battle.flee_base, content.rules.battle.flee_max) == std::pair(0.6, 0.7));
    CHECK(content.story.gold == 9);
    CHECK(content.story.party.size() == 1);
}

TEST_CASE("A group joins a zone without replacing it", "[io]") {
    const TinyGame tiny;
    tiny.game.write("data/enemies/imp.json", "{}");
    tiny.game.write("data/encounters/one.json", R"({"enemies": ["imp"], "zones": ["bog"]})");
    tiny.game.write("data/zones/bog.json", R"({"encounters": ["one"]})");
    tiny.mod.write("encounters/two.json", R"({"enemies": ["imp", "imp"], "zones": ["bog"]})");
    const Content content = tiny.load();
    CHECK(content.zones.begin()->encounters ==
          std::vector{content.encounters.find("one"), content.encounters.find("two")});
    CHECK(load_content(tiny.folders, &content).content.value().zones.begin()->encounters.size() == 2);
}

TEST_CASE("Overrides reach any key", "[io]") {
    TinyGame tiny;
    tiny.mod.write("enemies/imp.json",
                   R"({"name": "A", "maxHp": 5, "action_patterns": [{"skill_id": "attack", "priority": 2}]})");
    tiny.folders.overrides = {"enemies.imp.max_hp=9",
                              "enemies.imp.display_name=Dr. Imp=1",
                              "enemies.imp.element_rates.fire=150%",
                              "enemies.imp.action_patterns.0.rating=7",
                              "rules.encounters.grace_min=30",
                              "rules.encounters.grace_max=40",
                              R"(game.items=[{"item": "potion", "count": 4}])",
                              "skills.attack.power=3"};
    const Content content = tiny.load();
    const EnemyData& imp = *content.enemies.begin();
    CHECK(imp.stats.max_hp == 9);
    CHECK(imp.display_name == "Dr. Imp=1");
    CHECK(imp.element_rates.at(0).rate == 1.5);
    CHECK(imp.action_patterns.at(0).rating == 7);
    CHECK(content.rules.encounters.grace_min == 30);
    CHECK(content.story.items.at(0).count == 4);
    CHECK(content.skills[attack_skill].power == 3);
    CHECK(content.skills[attack_skill].display_name == "Attack");
}

TEST_CASE("Overrides meet the same checks as files", "[io]") {
    const auto [assignment, error] = GENERATE(table<std::string, std::string>({
        {"characters.hero.max_hp=0", R"(--set:1:24: "max_hp" must be a whole number from 1 to 30000, not "0")"},
        {"characters.hero.atack=1", R"(--set:1:17: unknown key "atack"; did you mean "attack"?)"},
        {"characters.herp.attack=1", R"(--set:1:12: characters/ has no "herp"; did you mean "hero"?)"},
        {"character.hero.attack=1", R"(--set:1:1: cannot set "character"; did you mean "characters"?)"},
        {"game.party.1=hero", "--set:1:12: this list has 1 entries, numbered from 0"},
        {"characters.hero=1", "--set:1:1: write it like enemies.cave_bat.attack=9"},
        {"characters.hero.name=Caf\xE9", "--set:1:1: this text is not UTF-8"},
        {"", "--set:1:1: write it like enemies.cave_bat.attack=9"},
    }));
    TinyGame tiny;
    tiny.folders.overrides = {assignment};
    CHECK(tiny.errors() == Lines{error});
}

TEST_CASE("A reload keeps every index, and rows whose files have gone", "[io]") {
    const TinyGame tiny;
    const auto imp = tiny.mod.write("enemies/imp.json", R"({"attack": 1})");
    tiny.mod.write("enemies/ogre.json", R"({"attack": 2, "speed": 9})");
    const Content before = tiny.load();
    remove(imp);
    tiny.mod.write("enemies/ant.json", "{}");
    tiny.mod.write("enemies/ogre.json", R"({"attack": 3})");
    const Content after = load_content(tiny.folders, &before).content.value();
    CHECK(after.enemies[before.enemies.find("imp")].stats.attack == 1);
    CHECK(after.enemies[before.enemies.find("ogre")].stats == Stats{30, 0, 3, 3, 5, 8, 3});
    CHECK(after.enemies.find("ant").index == 2);
}

TEST_CASE("The watcher tells once of each saved, added or removed file", "[io]") {
    const TinyGame tiny;
    Watcher watcher(tiny.folders);
    const auto tells_once = [&] { return watcher.changed() && !watcher.changed(); };
    CHECK_FALSE(watcher.changed());
    const auto file = tiny.mod.write("enemies/imp.json", "{}");
    CHECK(tells_once());
    last_write_time(file, last_write_time(file) + std::chrono::milliseconds(5));
    CHECK(tells_once());
    tiny.game.write("assets/icons/new.png", "");
    CHECK(tells_once());
    remove(file);
    CHECK(tells_once());
    tiny.mod.write("enemies/.imp.json.swp", "");
    CHECK_FALSE(watcher.changed());
}

TEST_CASE("A layer's assets win over the game's", "[io]") {
    const TinyGame tiny;
    const auto shipped_bell = tiny.game.write("assets/sounds/bell.ogg", "");
    CHECK(tiny.folders.find_asset("sounds/bell.ogg") == shipped_bell);
    const auto modded_bell = tiny.mod.write("assets/sounds/bell.ogg", "");
    CHECK(tiny.folders.find_asset("sounds/bell.ogg") == modded_bell);
    CHECK_FALSE(tiny.folders.find_asset("sounds/gong.ogg"));
}

TEST_CASE("A mod reaches no file outside the game's folder and its own", "[io]") {
    const TinyGame tiny;
    const TempFolder outside;
    const auto secret = outside.write("secret.json", R"({"type": "tileset", "secret": 1})");
    const auto map_using = [](const std::string& tileset) {
        return map_with({}, R"("tilesets": [{"firstgid": 1, "source": ")" + tileset + R"("}])");
    };
    const std::string upward = "../../" + outside.path().filename().string() + "/secret.json";
    create_directories(tiny.mod.path() / "assets/sounds");
    create_directories(tiny.mod.path() / "enemies");

    SECTION("by a path") {
        for (const std::string& path : {upward, secret.generic_string(), "../assets/" + upward}) {
            CHECK_THAT(tiny.errors_with("maps/cave.json", map_using(path)), Catch::Contains("is outside the game"));
            CHECK_FALSE(tiny.folders.find_asset(path));
        }
    }
    SECTION("by a link") {
        const std::string link = GENERATE("enemies/imp.json", "rules.json", "assets/sounds/bell.ogg");
        create_symlink(secret, tiny.mod.path() / link);
        CHECK_THAT(tiny.errors_with("skills/x.json", R"({"type": "damage", "sound": "bell"})"),
                   Catch::Contains("links to a place outside") && !Catch::Contains("secret"));
        CHECK_FALSE(tiny.folders.find_asset("sounds/bell.ogg"));
    }
    SECTION("through a linked folder") {
        create_directory_symlink(outside.path(), tiny.mod.path() / "sets");
        CHECK_THAT(tiny.errors_with("maps/cave.json", map_using("../sets/secret.json")),
                   Catch::Contains("is outside the game"));
        create_directory_symlink(outside.path(), tiny.mod.path() / "items");
        CHECK_THAT(tiny.errors_with("maps/cave.json", map_with({})),
                   Catch::StartsWith("this links to a place outside"));
    }
    SECTION("but links that stay inside are followed") {
        create_symlink(tiny.mod.write("shared/imp.json", "{}"), tiny.mod.path() / "enemies/imp.json");
        CHECK(tiny.load().enemies.size() == 1);
    }
    SECTION("and its maps find the game's tilesets from anywhere") {
        tiny.game.write("assets/tilesets/cave.tsj", "{}");
        CHECK(tiny.errors_with("maps/cave.json", map_using("C:/Games/glimmerdeep/assets/tilesets/cave.tsj")).empty());
        CHECK(tiny.errors_with("maps/cave.json", map_using("../../assets/tilesets/cave.tsj")).empty());
    }
}

}  // namespace glimmerdeep::test
