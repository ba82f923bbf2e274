// The screens cut text short rather than overflow, and none of the shipped text needs cutting.
#include <catch2/catch.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/platform/font.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {

TEST_CASE("All shipped text fits where it is shown", "[scenes]") {
    Font font(game_folder() / "assets/fonts/text.bdf");
    std::vector<std::string> too_wide;
    const auto within = [&](int room, const std::string& text) {
        if (font.width(text) > room) too_wide.push_back(text);
    };
    constexpr int battle_help = 390;
    constexpr int page_help = 580;
    constexpr int battle_list = 130;
    const Content& content = shipped();
    for (const CharacterData& hero : content.characters) {
        within(62, hero.display_name);
        for (const LearnedSkill& learned : hero.skills) {
            within(battle_list, content.skills[learned.skill_id].display_name);
            within(battle_help, content.skills[learned.skill_id].description);
        }
    }
    for (const ItemData& item : content.items) {
        within(battle_list, item.display_name);
        within(item.skill_id ? battle_help : page_help, item.description);
    }
    for (const EnemyData& enemy : content.enemies) {
        within(130, enemy.display_name);
        within(page_help, enemy.description);
        within(page_help, enemy.entrance_text);
    }
    for (const MapData& map : content.maps) within(170, map.display_name);
    for (const SpeakerData& speaker : content.speakers) within(240, speaker.display_name);
    for (const QuestData& quest : content.quests) within(160, quest.display_name);
    for (const Goal& goal : content.story.goals) within(page_help, "★ " + goal.text);
    for (const CreditsBlock& block : content.story.credits) {
        for (const std::string& line : block.lines) within(620, line);
    }
    CAPTURE(too_wide);
    CHECK(too_wide.empty());
}

}  // namespace glimmerdeep::test
