// The game's balance, for the party that the bot brings to each fight: its levels and its equipment, at full HP and MP.
#include <catch2/catch.hpp>

#include "glimmerdeep/lab/simulator.hpp"
#include "support/playthrough.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

/// Every fight of a run with all side quests, each group at its first meeting.
const std::vector<FightRecord>& first_meetings() {
    static const std::vector<FightRecord> fights = [] {
        std::vector<FightRecord> found;
        for (FightRecord fight : play_through({.seed = 1, .side_quests = true}).first.fights) {
            heal_fully(shipped(), fight.party);
            if (std::ranges::count(found, fight.encounter, &FightRecord::encounter) == 0) found.push_back(fight);
        }
        return found;
    }();
    return fights;
}

bool is_boss(const FightRecord& fight) { return !shipped().encounters[fight.encounter].music.empty(); }

Tally fought(const FightRecord& fight, Policy policy, int battles) {
    return simulate(shipped(), {fight.party, fight.encounter, policy, battles});
}

double win_rate(const Tally& tally) { return tally.per_battle(tally.wins); }

/// The leader only defends, and the others only attack.
bool wins_from_behind_a_guard(const FightRecord& fight, Random random) {
    Battle battle(shipped(), {fight.party, fight.encounter, random});
    for (BattleLog log; !battle.over() && battle.round() < last_simulated_round; log.clear()) {
        battle.advance(log);
        if (battle.state() == BattleState::player_choice)
            battle.submit(battle.actor() == 0 ? Command{defend_skill} : attack_command(battle), log);
    }
    return battle.state() == BattleState::victory;
}

}  // namespace

TEST_CASE("Tactics win each ordinary fight 95% of the time, in 2 to 5 rounds", "[playthrough]") {
    REQUIRE(first_meetings().size() > 25);
    for (const FightRecord& fight : first_meetings()) {
        if (is_boss(fight)) continue;
        CAPTURE(shipped().encounters[fight.encounter].id, fight.party[0].level);
        const Tally tally = fought(fight, Policy::tactics, 2000);
        CHECK(win_rate(tally) >= 0.95);
        CHECK(tally.per_battle(tally.rounds) == Approx(3.5).margin(1.5));
    }
}

TEST_CASE("Each boss beats plain attacks and a guarding leader, and yields to the expert", "[playthrough]") {
    REQUIRE(std::ranges::count_if(first_meetings(), is_boss) == 4);
    for (const FightRecord& fight : first_meetings()) {
        if (!is_boss(fight)) continue;
        CAPTURE(shipped().encounters[fight.encounter].id, fight.party[0].level);
        CHECK(win_rate(fought(fight, Policy::attack, 2000)) < 0.15);
        CHECK(win_rate(fought(fight, Policy::expert, 50)) > 0.9);
        Random random{1};
        int wins = 0;
        for (int battle = 0; battle < 200; ++battle) wins += wins_from_behind_a_guard(fight, random.fork()) ? 1 : 0;
        CHECK(wins < 30);
    }
}

TEST_CASE("The expert finds a use for every skill that the party has learned by the last boss", "[playthrough]") {
    std::set<std::string> unused;
    for (const Hero& hero : first_meetings().back().party) {
        for (const SkillId skill : skills_of(shipped(), hero)) unused.insert(shipped().skills[skill].id);
    }
    for (const FightRecord& fight : first_meetings()) {
        const Tally tally = fought(fight, Policy::expert, is_boss(fight) ? 25 : 6);
        for (int seat = 0; seat < fight.party.size(); ++seat) {
            std::erase_if(unused, [&](const std::string& id) {
                return tally.battlers[seat].skills[shipped().skills.find(id).index] > 0;
            });
        }
    }
    CAPTURE(unused);
    CHECK(unused.empty());
}

TEST_CASE("A level takes 4 to 8 fights in mid-game, on average over eight games", "[playthrough]") {
    constexpr int games = 8;
    constexpr int first_level = 3;
    constexpr int last_level = 6;
    double fights = 0;
    for (std::uint64_t seed = 1; seed <= games; ++seed) {
        for (const FightRecord& fight : play_through({seed}).first.fights)
            fights += fight.party[0].level >= first_level && fight.party[0].level <= last_level ? 1 : 0;
    }
    CHECK(fights / games / (last_level - first_level + 1) == Approx(6).margin(2));
}

}  // namespace glimmerdeep::test
