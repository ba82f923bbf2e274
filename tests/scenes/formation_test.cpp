#include "glimmerdeep/scenes/formation.hpp"

#include <catch2/catch.hpp>

#include "support/player.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

int gap_between(const Rect& one, const Rect& other) {
    const Rect shared = one.clipped(other);
    return std::max(-shared.width, -shared.height);
}

class Lineup {
public:
    Lineup() { player_.launch(); }

    Rect extent_of(const BattlerData& battler) {
        return player_.stage().sprites.get("battlers", battler.sprite).extent();
    }

    /// What is wrong with the screen when these enemies stand on it, from the front to the back.
    std::string faults_of(const std::vector<EnemyId>& line) {
        std::vector<Rect> bodies;
        bodies.reserve(line.size());
        for (const EnemyId enemy : line) bodies.push_back(extent_of(shipped().enemies[enemy]));
        std::vector<Stand> stands = enemy_stands(bodies);
        for (const CharacterData& hero : shipped().characters) {
            bodies.push_back(extent_of(hero));
            stands.push_back({hero_stand(0, max_heroes, Row::front).feet});
        }

        std::string faults;
        for (std::size_t own = 0; own < line.size(); ++own) {
            const auto expect = [&](bool holds, const char* fault) {
                if (!holds) faults += std::to_string(own) + ": " + fault + "\n";
            };
            const Rect body = bodies[own].moved(stands[own].feet);
            const Rect bar = stands[own].bar.moved(stands[own].feet);
            const Rect caption = stands[own].caption.moved(stands[own].feet);
            expect(bar.width >= 24 && bar.x >= body.x && bar.right() <= body.right(), "bar is not centred on it");
            expect(gap_between(bar, body) > 0 && gap_between(bar, body) <= 3, "bar is not next to it");
            expect(!caption.overlaps(body) && !caption.overlaps(bar), "caption covers it");
            for (const Rect& box : {body, bar, caption}) expect(box.clipped(battlefield) == box, "out of sight");
            for (std::size_t other = 0; other < bodies.size(); ++other) {
                if (other == own) continue;
                for (const Rect& box : {bodies[other], stands[other].bar, stands[other].caption}) {
                    if (box.empty()) continue;
                    expect(gap_between(bar, box.moved(stands[other].feet)) > 6, "bar is close to another's");
                    expect(!caption.overlaps(box.moved(stands[other].feet)), "caption covers another's");
                }
            }
        }
        return faults;
    }

private:
    Player player_;
};

}  // namespace

TEST_CASE("In every shipped group, each bar is beside its owner and clear of everyone else", "[scenes][formation]") {
    const Content& content = shipped();
    Lineup lineup;
    int summoners = 0;
    for (const EncounterData& group : content.encounters) {
        CAPTURE(group.id);
        std::vector<EnemyId> line = group.enemies;
        std::ranges::stable_sort(line, {}, [&](EnemyId enemy) { return content.enemies[enemy].row; });
        // Through each form of the leader, with up to three of whatever it summons in front of it.
        for (EnemyId& leader = line.front(); leader; leader = content.enemies[leader].next_form) {
            CHECK_THAT(lineup.faults_of(line), Catch::Equals(""));
            for (const ActionPattern& pattern : content.enemies[leader].action_patterns) {
                const EnemyId helper = content.skills[pattern.skill_id].summons;
                if (!helper) continue;
                ++summoners;
                for (std::vector<EnemyId> grown = line; grown.size() < line.size() + 3;) {
                    grown.insert(grown.begin(), helper);
                    CAPTURE(grown.size());
                    CHECK_THAT(lineup.faults_of(grown), Catch::Equals(""));
                }
            }
        }
    }
    CHECK(summoners > 0);
}

TEST_CASE("Bars stay clear in a group of one to eight of any enemy smaller than a boss", "[scenes][formation]") {
    Lineup lineup;
    for (const EnemyData& enemy : shipped().enemies) {
        if (lineup.extent_of(enemy).height > 105) continue;
        for (int count = 1; count <= max_enemies; ++count) {
            CAPTURE(enemy.id, count);
            CHECK_THAT(lineup.faults_of(std::vector(count, shipped().enemies.id_of(enemy))), Catch::Equals(""));
        }
    }
}

TEST_CASE("Eight giants still stand in order, each with a bar of its own", "[scenes][formation]") {
    const std::vector<Stand> stands = enemy_stands(std::vector(max_enemies, Rect{-100, -170, 200, 170}));
    for (std::size_t index = 1; index < stands.size(); ++index) {
        const Rect bar = stands[index].bar.moved(stands[index].feet);
        CHECK(bar.width >= 24);
        CHECK(bar.x > 0);
        CHECK(bar.right() < stands[index - 1].bar.moved(stands[index - 1].feet).x);
    }
}

}  // namespace glimmerdeep::test
