// Random legal battles.

#include "glimmerdeep/battle/ai_controller.hpp"
#include "glimmerdeep/battle/preview.hpp"
#include "glimmerdeep/battle/targets.hpp"
#include "support/odds.hpp"
#include "support/random_game.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

/// Catch2's own assertions are too slow to make by the million.
void expect(bool holds, const char* invariant) {
    if (!holds) FAIL(invariant);
}

/// Any command that the battle allows, sensible or not.
Command any_legal_command(const Battle& battle, Random& random) {
    const Content& content = battle.content();
    const std::vector<SkillId> known = skills_of(content, battle.hero(battle.actor()));
    for (;;) {
        Command command{SkillId{static_cast<std::uint16_t>(random.below(content.skills.size() + 1))},
                        random.between(no_seat, seat_count)};
        // Among hundreds of skills, a legal one would seldom come up.
        if (random.chance(0.2)) command.skill = attack_skill;
        if (!known.empty() && random.chance(0.6)) command.skill = known[random.below(static_cast<int>(known.size()))];
        if (random.chance(0.05)) {
            command.item = ItemId{static_cast<std::uint16_t>(random.below(content.items.size()))};
            command.skill = content.items[command.item].skill_id;
        }
        if (battle.check(command) == Refusal::none && (command.skill != flee_skill || random.chance(0.05)))
            return command;
    }
}

/// Follows a battle by its events alone, as the battle screen does.
class Witness {
public:
    explicit Witness(const Battle& battle) : living_(battle.living()), resonance_(battle.resonance()) {
        for (const Seat seat : battle.seated()) hp_[seat] = battle[seat].hp;
    }

    void see(const BattleEvent& event) {
        using enum BattleEventType;
        if (event.type == round_began) acted_ = {};
        if (event.type == resonance) resonance_ = event.amount;
        if (event.type == skill_used || event.type == cast_began || event.type == turn_skipped) {
            expect(living_.contains(event.actor) && !acted_.contains(event.actor), "the living act, once a round");
            acted_.add(event.actor);
        } else if (event.type == damaged || event.type == healed) {
            expect(living_.contains(event.target), "only the living are hurt or healed");
            const int change = event.type == healed ? event.amount : -event.amount;
            expect(event.hp == std::max(0, hp_[event.target] + change), "amounts add up");
            hp_[event.target] = event.hp;
        } else if (event.type == died || event.type == enemy_fled) {
            const Seat seat = event.type == died ? event.target : event.actor;
            expect(living_.contains(seat), "nobody leaves twice");
            living_.remove(seat);
        } else if (event.type == revived || event.type == summoned || event.type == transformed) {
            expect(living_.contains(event.target) == (event.type == transformed), "a newcomer takes a free seat");
            living_.add(event.target);
            hp_[event.target] = event.hp;
        } else if (event.type == status_added || event.type == countered) {
            expect(living_.contains(event.target), "only the living are targets");
        }
    }

    void compare(const Battle& battle) const {
        expect(living_ == battle.living() && resonance_ == battle.resonance(), "the events tell the whole story");
        for (const Seat seat : battle.seated())
            expect(hp_[seat] == battle[seat].hp, "the events tell every change of HP");
    }

private:
    std::array<int, seat_count> hp_{};
    Seats living_;
    Seats acted_{};
    int resonance_;
};

/// The sets that a battle keeps for speed, against the data that they come from.
void check_indexes(const Battle& battle, Seat seat, Random& random) {
    const Content& content = battle.content();
    const Battler& one = battle[seat];
    for (int sample = 0; sample < 4; ++sample) {
        const SkillData& skill =
            content.skills[SkillId{static_cast<std::uint16_t>(random.below(content.skills.size()))}];
        if (const StatusId status = skill.status_effect_id) {
            const bool is_open =
                !one.has(status) && !one.statuses.full() && rate_for(one.data->status_rates, status) > 0;
            expect(battle.bearing(status, battle.seated()).contains(seat) == one.has(status), "bearers are true");
            expect(battle.open_to(status, battle.seated()).contains(seat) == is_open, "openness to a status is true");
        }
        if (!skill.element) continue;
        const double rate = rate_for(one.data->element_rates, skill.element);
        expect(battle.weak_to(skill.element, battle.seated()).contains(seat) == (rate > 1), "weaknesses are true");
        expect(battle.harmed_by(skill.element, battle.seated()).contains(seat) == (rate > 0), "immunities are true");
    }
}

void check_state(const Battle& battle) {
    for (const Seat seat : battle.seated()) {
        const Battler& one = battle[seat];
        expect(one.hp >= 0 && one.hp <= one.stats.max_hp && one.mp >= 0 && one.mp <= one.stats.max_mp,
               "HP and MP are in range");
        expect(one.alive() == battle.living().contains(seat), "the living set is true");
        expect(one.alive() || (one.statuses.empty() && !one.casting && !one.defending), "the fallen keep nothing");
        expect(!one.helpless || !one.casting, "the helpless do not cast");
        const bool has_cover =
            !!battle.allies_of(seat).where([&](Seat ally) { return battle[ally].row == Row::front; });
        expect(battle.sheltered().contains(seat) == (one.alive() && one.row == Row::back && has_cover),
               "shelter is true");
        for (const ActiveStatus status : one.statuses) expect(one.turns_left(status) > 0, "spent statuses are gone");
    }
    expect(battle.resonance() >= 0 && battle.resonance() <= battle.rules().resonance_max, "the gauge is in range");
    expect((battle.state() == BattleState::defeat) == !battle.allies_of(0), "no heroes, and only that, is defeat");
    expect((battle.state() == BattleState::victory) == (battle.allies_of(0) && !battle.foes_of(0)),
           "no enemies is victory");
}

void play_turn(Battle& battle, Random& random, BattleLog& log) {
    battle.advance(log);
    if (battle.state() == BattleState::player_choice) battle.submit(any_legal_command(battle, random), log);
}

void play_out(const Content& content, const BattleSetup& setup) {
    Battle battle(content, setup);
    Witness witness(battle);
    Random random{setup.random.state + 1};
    for (BattleLog log; battle.goes_on_within(25); log.clear()) {
        const Seat next = upcoming_turns(battle).front().seat;
        expect(refusal_of(battle, next, AIController::choose(battle, next, random)) == Refusal::none,
               "minds choose legally");
        play_turn(battle, random, log);
        expect(battle.actor() == next, "the turn order keeps its promise");
        for (const BattleEvent& event : log) witness.see(event);
        witness.compare(battle);
        check_state(battle);
        check_indexes(battle, log.back().target == no_seat ? next : log.back().target, random);
    }
}

/// Half on random data, and half on the shipped data. Catch2's --rng-seed gives other ones.
void play_games(int count) {
    for (int number = 0; number < count; number += 2) {
        const std::uint64_t seed = std::uint64_t{Catch::rngSeed()} * count + number;
        INFO("seed " << seed);
        const RandomGame game(seed);
        play_out(game.content, game.setup);
        INFO("on the shipped data");
        play_out(shipped(), random_fight(shipped(), seed));
    }
}

}  // namespace

TEST_CASE("random battles break no invariant", "[battle]") { CHECK_NOTHROW(play_games(2000)); }

TEST_CASE("a million random battles break no invariant", "[.][soak]") { CHECK_NOTHROW(play_games(1'000'000)); }

TEST_CASE("the forecast gives the frequencies of what minds choose", "[battle][mind]") {
    constexpr int trials = 2000;
    const RandomGame game(GENERATE(range(0, 60)));
    Battle battle(game.content, game.setup);
    Random random{7};
    BattleLog log;
    while (battle.goes_on_within(2)) play_turn(battle, random, log);
    for (const Seat seat : battle.over() ? Seats{} : battle.living()) {
        const std::vector<LikelyCommand> forecast = AIController::forecast(battle, seat);
        std::vector<int> seen(forecast.size());
        for (int trial = 0; trial < trials; ++trial) {
            const auto entry =
                std::ranges::find(forecast, AIController::choose(battle, seat, random), &LikelyCommand::command);
            expect(entry != forecast.end(), "every choice is forecast");
            ++seen[entry - forecast.begin()];
        }
        double total = 0;
        for (std::size_t index = 0; index < forecast.size(); ++index) {
            // The normal curve fits rare choices badly, so they get the margin of a 1% chance.
            const double chance = forecast[index].chance;
            const double held = std::clamp(chance, 0.01, 0.99);
            CHECK(1.0 * seen[index] / trials - chance + held == about_chance(held, trials));
            total += chance;
        }
        CHECK(total == Approx(1));
        CHECK(std::ranges::is_sorted(forecast, std::greater{}, &LikelyCommand::chance));
    }
}

}  // namespace glimmerdeep::test
