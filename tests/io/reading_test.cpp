// What files may look like, and what is said when they are wrong.
#include <catch2/catch.hpp>

#include "io/tiny_game.hpp"

namespace glimmerdeep::test {
namespace {

using Catch::Contains;
using Case = std::pair<std::string, std::string>;

EnemyData imp_of(const TinyGame& tiny) {
    const Content content = tiny.load();
    return content.enemies[content.enemies.find("imp")];
}

}  // namespace

TEST_CASE("An empty enemy has the promised defaults", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("enemies/imp.json", "{}");
    const EnemyData imp = imp_of(tiny);
    CHECK(imp.display_name == "imp");
    CHECK(imp.sprite.empty());
    CHECK(imp.stats == Stats{30, 0, 8, 3, 5, 8, 3});
    CHECK(imp.ai_type == AiType::balanced);
    CHECK(std::tuple(imp.xp_reward, imp.gold_reward, imp.drop_chance) == std::tuple(10, 5, 0.25));
    CHECK_FALSE((imp.drop_item || imp.targeting || imp.tactics));
}

TEST_CASE("A file as people type it gives the same enemy as a clean one", "[io]") {
    const std::string text = GENERATE(
        R"({"display_name": "Бес", "max_hp": 20, "ai_type": "aggressive", "drop_chance": 0.4, "drop_item": "potion"})",
        R"({"name": "Бес", "maxHP": 20.0, "AiType": "AGGRESSIVE", "DROP_CHANCE": "40%", "dropItem": "Potion"})",
        R"({"$schema": "x", "name": "\u0411ес", "max_hp": " 20", "ai_type": "Aggressive", "drop_chance": "0.4",
            "drop_item": "potion", "sprite": null, "tactics": null, "attack": null, "next_form": "none"})",
        "\xEF\xBB\xBF// An imp\r\n{\"name\": \"Бес\", /* a, \"b\": */ \"max_hp\": 2e1/**/,\r\n\"ai_type\": "
        "\"aggressive\","
        "\"drop_chance\": \"40 %\", \"drop_item\": \"potion\"}\r\n// The end");
    CAPTURE(text);
    const TinyGame tiny;
    tiny.mod.write("enemies/imp.json", text);
    const EnemyData imp = imp_of(tiny);
    CHECK(imp.display_name == "Бес");
    CHECK(imp.stats == Stats{20, 0, 8, 3, 5, 8, 3});
    CHECK(imp.ai_type == AiType::aggressive);
    CHECK(imp.drop_chance == 0.4);
    CHECK(imp.drop_item.index == 0);
}

TEST_CASE("Litter and other files are ignored, and subfolders are read", "[io]") {
    const TinyGame tiny;
    for (const char* name :
         {"enemies/.imp.json.swp", "enemies/imp.json~", "enemies/._imp.json", "enemies/.DS_Store", "enemies/notes.txt",
          "enemies/imp.json_", "enemies/.history/imp.json", "expected.json", "README.md"}) {
        tiny.mod.write(name, "not JSON");
    }
    tiny.mod.write("enemies/cave/小鬼.JSON", "{}");
    const Content content = tiny.load();
    REQUIRE(content.enemies.size() == 1);
    CHECK(content.enemies.begin()->id == "小鬼");
}

TEST_CASE("Conditions are read in both spellings", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("enemies/imp.json", R"({"actionPatterns": [
        {"skillId": "attack", "priority": 3, "condition": "TURN_COUNT_GREATER_THAN:4"},
        {"skill_id": "defend", "condition": {"type": "selfHpBelow", "value": "40%"}},
        {"skill_id": "flee", "condition": {"type": "ALL_OF", "value": ["once", "TARGET_HAS_STATUS:poison"]}},
        {"skill_id": "attack"}]})");
    const std::vector<ActionPattern> patterns = imp_of(tiny).action_patterns;
    REQUIRE(patterns.size() == 4);
    const auto essence = [&](int at) {
        return std::tuple(patterns[at].rating, patterns[at].condition.type, patterns[at].condition.value);
    };
    CHECK(essence(0) == std::tuple(3, ConditionType::turn_count_greater_than, 4));
    CHECK(essence(1) == std::tuple(1, ConditionType::self_hp_below, 0.4));
    CHECK(essence(3) == std::tuple(1, ConditionType::always, 0));
    CHECK(patterns[2].condition.all_of.at(0).type == ConditionType::once);
    CHECK(patterns[2].condition.all_of.at(1).status.index == 0);
}

TEST_CASE("A skill's target follows its type", "[io]") {
    const auto [text, target] = GENERATE(table<std::string, SkillTarget>({
        {R"({"type": "damage"})", SkillTarget::foe},
        {R"({"type": "debuff"})", SkillTarget::foe},
        {R"({"type": "healing"})", SkillTarget::ally},
        {R"({"target": "allAllies", "type": "buff"})", SkillTarget::all_allies},
    }));
    const TinyGame tiny;
    tiny.mod.write("skills/trick.json", text);
    const Content content = tiny.load();
    CHECK(content.skills[content.skills.find("trick")].target == target);
}

TEST_CASE("A field enemy's multipliers apply at load", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("field_enemies/rat.json",
                   R"({"hp_multiplier": 0.5, "damage_multiplier": "150%", "speed_multiplier": 2, "faction": ""})");
    const FieldEnemyData rat = *tiny.load().field_enemies.begin();
    CHECK(std::tuple(rat.max_hp, rat.damage, rat.patrol_speed, rat.chase_speed, rat.flee_speed) ==
          std::tuple(50, 15, 4, 8, 10));
    CHECK(rat.faction == "enemy");
}

TEST_CASE("Each verb makes its own kind of step", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("assets/sounds/bell.ogg", "");
    tiny.mod.write("assets/music/tune.ogg", "");
    tiny.mod.write("enemies/imp.json", "{}");
    tiny.mod.write("encounters/imps.json", R"({"enemies": ["imp"]})");
    tiny.mod.write("events/all.json", R"({"steps": [
        {"say": "Hi"}, {"chat": ["A", {"text": "B", "weight": 3}]},
        {"choose": "Well?", "options": [{"text": "Yes", "steps": [{"save": true}]}]},
        {"if": "met", "else": [{"rest": true}]}, {"set": "met", "value": false}, {"count": 2, "give": "potion"},
        {"take": "potion"}, {"giveGold": 5}, {"battle": "imps"}, {"join": "hero"}, {"shop": ["potion"]},
        {"travel": "room"}, {"sound": "bell"}, {"shake": 0.5}, {"rest": true}, {"save": true}, {"credits": true},
        {"has": "potion"}, {"pay": 5}, {"move": "party", "to": "start"}, {"look": "start"}, {"wait": 1}, {"music": "tune"}, {"grow": 3}]})");
    const Steps steps = tiny.load().events.begin()->steps;
    REQUIRE(steps.size() == std::variant_size_v<decltype(Step::action)>);
    for (std::size_t index = 0; index < steps.size(); ++index) CHECK(steps[index].action.index() == index);
    CHECK(std::get<step::Chat>(steps[1].action).remarks.at(1).weight == 3);
    CHECK(std::get<step::If>(steps[3].action).otherwise.size() == 1);
    CHECK_FALSE(std::get<step::Set>(steps[4].action).value);
    CHECK(std::get<step::Give>(steps[5].action).count == 2);
}

TEST_CASE("An error gives file, line, column, the line and a caret", "[io]") {
    const TinyGame tiny;
    const auto file =
        tiny.mod.write("enemies/imp.json", "{\r\n  \"speed\": 1/* x */,\r\n\t\"name\": \"Бес\", \"atack\": 5\r\n}");
    const Loaded loaded = load_content(tiny.folders);
    CHECK_FALSE(loaded.content);
    REQUIRE(loaded.diagnostics.size() == 1);
    CHECK_THAT(loaded.diagnostics[0].headline(),
               Catch::EndsWith(R"(enemies/imp.json:3:17: error: unknown key "atack"; did you mean "attack"?)"));
    CHECK(loaded.diagnostics[0].excerpt == "     \"name\": \"Бес\", \"atack\": 5\n                    ^");
}

TEST_CASE("Each mistake in an enemy gives one message that names its cause", "[io]") {
    const auto [text, message] = GENERATE(values<Case>({
        {R"({"hp": 5})", R"(unknown key "hp"; did you mean "max_hp"?)"},
        {R"({"attack": 1, "attack": 2})", R"(key "attack" is given twice)"},
        {R"({"name": "A", "displayName": "B"})", R"(key "displayName" is given twice, first as "name")"},
        {R"({"max_hp": 20.5})", R"("max_hp" must be a whole number from 1 to 30000, not 20.5)"},
        {R"({"max_hp": 0})", R"("max_hp" must be a whole number from 1 to 30000, not 0)"},
        {R"({"max_hp": "1,000"})", R"("max_hp" must be a whole number from 1 to 30000, not "1,000")"},
        {R"({"max_hp": "200%"})", R"("max_hp" must be a whole number from 1 to 30000, not "200%")"},
        {R"({"attack": 1000})", R"("attack" must be a whole number from 0 to 999, not 1000)"},
        {R"({"attack": true})", R"("attack" must be a whole number from 0 to 999, not true)"},
        {R"({"drop_chance": 25})", R"("drop_chance" must be a number from 0 to 1 (write 0.25 or "25%"), not 25)"},
        {R"({"drop_chance": "nan"})", R"("drop_chance" must be a number from 0 to 1, not "nan")"},
        {R"({"ai_type": "agressive"})", R"("ai_type" cannot be "agressive"; did you mean "aggressive"?)"},
        {R"({"row": 1})", R"("row" cannot be 1; choose from front, back)"},
        {R"({"drop_item": "potoin"})", R"(unknown item "potoin"; did you mean "potion"?)"},
        {R"({"element_rates": {"frie": 2}})", R"(unknown element "frie"; did you mean "fire"?)"},
        {R"({"element_rates": {"fire": 2, "FIRE": 1}})", R"(key "FIRE" is given twice)"},
        {R"({"sprite": "imp"})", R"(there is no file "assets/battlers/imp.png")"},
        {R"({"known_skills": "attack"})", R"("known_skills" must be a list in [ ], not "attack")"},
        {R"({"id": 7})", R"("id" must be text in double quotes, not 7)"},
        {R"({"action_patterns": [{}]})", R"(key "skill_id" is missing)"},
        {R"({"action_patterns": [{"skil_id": "attack"}]})", R"(unknown key "skil_id"; did you mean "skill_id"?)"},
        {R"({"action_patterns": [{"skill_id": "attack", "condition": "SELF_HP_BELOW"}]})", R"(key "value" is missing)"},
        {R"({"action_patterns": [{"skill_id": "attack", "condition": "SELF_HP_BELLOW:0.4"}]})",
         R"("type" cannot be "SELF_HP_BELLOW"; did you mean "SELF_HP_BELOW"?)"},
        {R"({"action_patterns": [{"skill_id": "attack"}], "tactics": {}})",
         R"(an enemy has one mind: "action_patterns", or "known_skills" and "tactics")"},
        {R"({"next_form": "imp"})", "these forms go round in a circle, so the battle could never be won: imp > imp"},
        {"```json\n{}\n```", "a file holds one object, so it starts with {"},
        {"[]", "a file holds one object in { }, not a list"},
        {"", "the file is empty; the least it can hold is {}"},
        {R"({"attack": 1,})", "JSON allows no comma before a closing bracket; remove it"},
        {R"({"attack": 1 "speed": 2})", "a comma is missing before this"},
        {R"({"drop_chance": 25%})", R"(a percentage needs quotes, like "25%")"},
        {R"({"attack": 1)", "the file ends before this bracket is closed"},
        {"{\"name\": \"Imp\n}", "this text has no closing quote"},
        {R"({'attack': 1})", R"(JSON takes only straight double quotes, like "this")"},
        {R"({attack: 1})", "a key in double quotes belongs here"},
        {R"({"attack": 1e999})", "this number is too large"},
        {R"({"attack": tru})",
         R"(a value belongs here: a number like 0.5, "text" in double quotes, true, false, [ or {)"},
        {R"({"attack" 1})", "a colon must follow the key"},
        {R"({"known_skills": ["attack", ]})", "JSON allows no comma before a closing bracket; remove it"},
        {R"({"name": "C:\games"})", R"(a backslash in text must be doubled: \\)"},
        {R"({"name": "\uDC00"})", "this text is not UTF-8; save the file as UTF-8"},
        {"{\"name\": \"a\tb\"}", R"(this text holds a tab or other control character; write \t or \n)"},
        {R"({} {})", "text follows the closing bracket; a file holds one object"},
        {"{/* oops }", "this comment is never closed with */"},
        {"{\"name\": \"Caf\xE9\"}", "this text is not UTF-8; save the file as UTF-8"},
        {std::string("\xFF\xFE{\0}\0", 6), "this is not UTF-8 text (UTF-16, perhaps); save the file as UTF-8"},
        {"{\"a\": " + std::string(100'000, '['), "nested more than 64 levels deep"},
        {"{}" + std::string(1 << 20, ' '), "this file is larger than the limit of 1 MiB"},
    }));
    CHECK(TinyGame().errors_with("enemies/imp.json", text) == message);
}

TEST_CASE("Each mistake in the other kinds of file gives one message", "[io]") {
    const auto [name, text, message] = GENERATE(table<std::string, std::string, std::string>({
        {"encounters/x.json", R"({"enemies": []})", R"("enemies" must not be empty)"},
        {"encounters/x.json", R"({"enemies": ["imp", "imp", "imp", "imp", "imp", "imp", "imp", "imp", "imp"]})",
         R"("enemies" may list at most 8, not 9)"},
        {"encounters/x.json", R"({"enemies": ["imp"], "can_flee": 0})", R"("can_flee" must be true or false, not 0)"},
        {"skills/x.json", "{}", R"(key "type" is missing)"},
        {"skills/x.json", R"({"type": "summon"})", R"("type": "summon" and "summons" go together)"},
        {"skills/x.json", R"({"type": "sumon", "summons": "imp"})",
         R"("type" cannot be "sumon"; did you mean "summon"?)"},
        {"skills/flee.json", R"({"type": "damage"})", "this skill is built in, and its type cannot change"},
        {"events/x.json", R"({"steps": [{"wait": null}]})", R"("wait" must be given a value, not null)"},
        {"events/x.json", R"({"steps": [{"sya": "Hi"}]})", R"(unknown step "sya"; did you mean "say"?)"},
        {"events/x.json", R"({"steps": [{"say": "Hi", "rest": true}]})",
         R"(a step does one thing; give "say" and "rest" a step each)"},
        {"events/x.json", R"({"steps": [{"travel": "room", "spawn": "strat"}]})",
         R"(map "room" has no spawn named "strat"; did you mean "start"?)"},
        {"rules.json", R"({"encounters": {"grace_min": 26}})", "grace_min must not be above grace_max"},
        {"rules.json", R"({"battle": {"flee_base": 0.1, "flee_base": 0.2}})", R"(key "flee_base" is given twice)"},
        {"game.json", R"({"gold": 1, "party": ["hero"], "party": ["hero"]})", R"(key "party" is given twice)"},
        {"game.json", R"({"start_map": null})", R"(key "start_map" is missing)"},
        {"game.json", R"({"goals": [{"text": "Go", "map": "room", "object": "elder", "until": "done"}]})",
         R"(map "room" has no person, chest, spot or trigger named "elder")"},
    }));
    const TinyGame tiny;
    tiny.mod.write("enemies/imp.json", "{}");
    CHECK(tiny.errors_with(name, text) == message);
}

TEST_CASE("All errors come in one run, and a broken file causes none elsewhere", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("enemies/imp.json", R"({"attack": -1, "speeed": 2})");
    tiny.mod.write("enemies/ogre.json", "{");
    tiny.mod.write("encounters/pair.json", R"({"enemies": ["imp", "ogre"], "weight": []})");
    tiny.mod.write("maps/cave.json", "{oops}");
    tiny.mod.write("events/go.json", R"({"steps": [{"travel": "cave", "spawn": "mouth"}]})");
    CHECK(tiny.errors() == Lines{R"(pair.json:1:40: "weight" must be a number from 0 to 1000000, not a list)",
                                 R"(imp.json:1:12: "attack" must be a whole number from 0 to 999, not -1)",
                                 R"(imp.json:1:16: unknown key "speeed"; did you mean "speed"?)",
                                 "ogre.json:1:1: the file ends before this bracket is closed",
                                 "cave.json:1:2: a key in double quotes belongs here"});
}

TEST_CASE("Two files of one folder may not define one id", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("enemies/imp.json", "{}");
    CHECK_THAT(tiny.errors_with("enemies/imp_copy.json", R"({"id": "imp"})"),
               Catch::StartsWith(R"(enemy "imp" is also defined by )") && Catch::EndsWith("imp.json"));
}

TEST_CASE("A file's text cannot steer the terminal or flood it", "[io]") {
    const TinyGame tiny;
    CHECK(tiny.errors_with("enemies/imp.json", R"({"\u001b[2J{}%s": 1})") == R"(unknown key " [2J{}%s")");
    std::string many = R"({"known_skills": ["attack")";
    for (int count = 0; count < 20'000; ++count) many += ", 1";
    CHECK_THAT(tiny.errors_with("enemies/imp.json", many + "]}"), Contains("no more of this file's problems"));
    CHECK(tiny.errors().size() == 101);
}

TEST_CASE("An object with too many keys is refused", "[io]") {
    std::string keys;
    for (int count = 0; count < 1000; ++count) keys += R"("a": 1, )";
    CHECK(TinyGame().errors_with("enemies/imp.json", "{" + keys + R"("b": 1})") ==
          "an object may have at most 1000 keys");
}

TEST_CASE("The data's hash follows every file that is read, and no other", "[io]") {
    const TinyGame tiny;
    std::set<std::uint32_t> hashes{load_content(tiny.folders).data_hash};
    const auto is_new_with = [&](const char* name, std::string_view text) {
        tiny.mod.write(name, text);
        return hashes.insert(load_content(tiny.folders).data_hash).second;
    };
    CHECK(is_new_with("enemies/imp.json", "{}"));
    CHECK(is_new_with("enemies/imp.json", R"({"attack": 1})"));
    CHECK(is_new_with("maps/cave.json", map_with({})));
    CHECK(is_new_with("assets/fonts/text.bdf", "STARTFONT"));
    CHECK_FALSE(is_new_with("schemas/enemies.schema.json", "{}"));
}

TEST_CASE("The data's hash follows the order of the mods", "[io]") {
    const TinyGame tiny;
    const TempFolder other;
    tiny.mod.write("enemies/imp.json", R"({"attack": 1})");
    other.write("enemies/imp.json", R"({"attack": 2})");
    CHECK(load_content({tiny.game.path(), {tiny.mod.path(), other.path()}}).data_hash !=
          load_content({tiny.game.path(), {other.path(), tiny.mod.path()}}).data_hash);
}

TEST_CASE("A sheet's layout is read, and must fit its picture", "[io]") {
    const TinyGame tiny;
    const auto picture = tiny.mod.path() / "assets/battlers/imp.png";
    write_picture(picture, {40, 30});
    tiny.mod.write("enemies/imp.json", "{}");
    CHECK(imp_of(tiny).sprite == "imp");
    tiny.mod.write("enemies/imp.json", R"({"sprite": "IMP.png", "name": ""})");
    CHECK(imp_of(tiny).sprite == "imp");
    CHECK(imp_of(tiny).display_name == "imp");
    CHECK_FALSE(load_sheet_layout(picture));

    const std::string start = R"({"frame_width": 20, "frame_height": 15, "animations": {"idle": {"frames": 2, )";
    CHECK(tiny.errors_with("assets/battlers/imp.json", start + R"("row": 1, "loop": false}}})").empty());
    const SheetLayout layout = load_sheet_layout(picture).value();
    CHECK(layout.anchor == Point{10, 15});
    CHECK_FALSE(layout.animations.at("idle").loop);

    CHECK(tiny.errors_with("assets/battlers/imp.json", start + R"("row": 2}}})") ==
          R"("idle" needs a picture of 40x45 pixels, but "imp.png" is 40x30)");
    CHECK_FALSE(load_sheet_layout(picture));
    CHECK(tiny.errors_with("assets/battlers/imp.png", "GIF89a") == "this is not a PNG picture; save it as one");
}

}  // namespace glimmerdeep::test
