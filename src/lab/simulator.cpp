#include "glimmerdeep/lab/simulator.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <numeric>

#include "glimmerdeep/battle/turns.hpp"

namespace glimmerdeep {
namespace {

template <class Counts>
void add_each(Counts& sums, const Counts& more) {
    std::ranges::transform(sums, more, sums.begin(), std::plus{});
}

/// The summoned who sit in one seat may differ from battle to battle. The seat is named after the first in the
/// alphabet, whichever thread met it.
void offer_name(std::string& name, const std::string& other) {
    if (name.empty() || (!other.empty() && other < name)) name = other;
}

/// One thread's share of a simulation, and the sink for its battles' events.
class Bench {
public:
    Bench(const Battle& start, const Trial& trial) : start_(start), battle_(start), trial_(trial) {
        tally_.drops.resize(start.content().items.size());
        for (BattlerTally& battler : tally_.battlers) battler.skills.resize(start.content().skills.size());
        for (const Seat seat : start.seated()) tally_.battlers[seat].name = start.name_of(seat);
    }

    void fight(std::int64_t from, std::int64_t to) {
        for (std::int64_t number = from; number < to; ++number) {
            battle_ = start_;
            Dice dice = seed_battle(battle_, trial_.seed, number);
            auto lead = [&](const Battle& battle) { return follow_policy(trial_.policy, battle, habits_, dice); };
            Turns(battle_, *this).play_out(last_simulated_round, habits_, lead);
            count_outcome();
        }
    }

    void operator()(const BattleEvent& event) {
        if (event.type == BattleEventType::skill_used) {
            BattlerTally& actor = tally_.battlers[event.actor];
            ++actor.skills[event.skill.index];
            if (event.target != no_seat) ++actor.targets[event.target];
        } else if (event.type == BattleEventType::cast_began || event.type == BattleEventType::cast_continued) {
            ++tally_.actions;  // add_to counts the turns on which a skill landed
        } else if (event.type == BattleEventType::summoned) {
            as_one_function([this, seat = event.target] { name_newcomer(seat); });
        }
    }

    void add_to(Tally& sum) const {
        for (const auto count : {&Tally::battles, &Tally::wins, &Tally::losses, &Tally::escapes, &Tally::draws,
                                 &Tally::actions, &Tally::rounds, &Tally::rounds_squared}) {
            sum.*count += tally_.*count;
        }
        add_each(sum.drops, tally_.drops);
        for (int seat = 0; seat < seat_count; ++seat) {
            BattlerTally& battler = sum.battlers[seat];
            const BattlerTally& own = tally_.battlers[seat];
            offer_name(battler.name, own.name);
            battler.hp_left += own.hp_left;
            battler.mp_left += own.mp_left;
            sum.actions += std::reduce(own.skills.begin(), own.skills.end());
            add_each(battler.skills, own.skills);
            add_each(battler.targets, own.targets);
            battler.targets[seat] -= manoeuvres_in(own);
        }
    }

    const Tally& tally() const { return tally_; }

private:
    /// Their events have the user for a target, but they are not aimed.
    std::int64_t manoeuvres_in(const BattlerTally& battler) const {
        std::int64_t count = 0;
        for (SkillId skill{0}; skill.index < battler.skills.size(); ++skill.index) {
            const std::int64_t uses = battler.skills[skill.index];
            if (uses > 0 && start_.move(skill).is(trait::manoeuvre)) count += uses;
        }
        return count;
    }

    void name_newcomer(Seat seat) {
        if (!start_.seated().contains(seat)) offer_name(tally_.battlers[seat].name, battle_.name_of(seat));
    }

    void count_outcome() {
        ++tally_.battles;
        tally_.wins += battle_.state() == BattleState::victory;
        tally_.losses += battle_.state() == BattleState::defeat;
        tally_.escapes += battle_.state() == BattleState::escaped;
        tally_.draws += !battle_.over();
        tally_.rounds += battle_.round();
        tally_.rounds_squared += battle_.round() * battle_.round();
        for (const Seat seat : battle_.seated()) {
            tally_.battlers[seat].hp_left += battle_[seat].hp;
            tally_.battlers[seat].mp_left += battle_[seat].mp;
        }
        if (battle_.state() != BattleState::victory) return;
        battle_.for_each_spoil([&](const EnemyData& enemy, bool drops) {
            if (enemy.drop_item) tally_.drops[enemy.drop_item.index] += drops;
        });
    }

    const Battle start_;
    Battle battle_;
    const Trial trial_;
    Habits habits_;
    Tally tally_;
};

}  // namespace

Tally simulate(const Content& content, const Trial& trial, const Progress& progress) {
    const Battle start(content, {trial.party, trial.encounter});
    const std::int64_t batch =
        trial.policy == Policy::expert ? 1 : std::clamp<std::int64_t>(trial.battles / 64, 32, 4096);
    std::atomic<std::int64_t> next_battle = 0;
    std::mutex adding;
    Tally sum = Bench(start, trial).tally();
    const auto work = [&](const Progress& report) {
        Bench bench(start, trial);
        for (std::int64_t from = 0; (from = next_battle.fetch_add(batch)) < trial.battles;) {
            if (report) report(static_cast<double>(from) / static_cast<double>(trial.battles));
            as_one_function([&] { bench.fight(from, std::min(from + batch, trial.battles)); });
        }
        const std::scoped_lock lock(adding);
        bench.add_to(sum);
    };
    std::vector<std::future<void>> others;
    for (int count = 1; count < trial.threads && count * batch < trial.battles; ++count) {
        others.push_back(std::async(std::launch::async, work, Progress{}));
    }
    work(progress);
    for (std::future<void>& other : others) other.get();
    return sum;
}

Cost cost_of(const Trial& trial, const Tally& tally) {
    Cost full;
    Cost left;
    for (int seat = 0; seat < trial.party.size(); ++seat) {
        full.hp += trial.party[seat].hp;
        full.mp += trial.party[seat].mp;
        left.hp += tally.per_battle(tally.battlers[seat].hp_left);
        left.mp += tally.per_battle(tally.battlers[seat].mp_left);
    }
    return {full.hp > 0 ? 1 - left.hp / full.hp : 0, full.mp > 0 ? 1 - left.mp / full.mp : 0};
}

void play_battle(Battle& battle, Policy policy, Dice dice, const std::function<void(const BattleLog&)>& watch) {
    BattleLog log;
    Habits habits;
    while (battle.goes_on_within(last_simulated_round)) {
        log.clear();
        battle.advance(log);
        if (battle.state() == BattleState::player_choice)
            battle.submit(follow_policy(policy, battle, habits, dice).command, log);
        if (watch) watch(log);
    }
}

}  // namespace glimmerdeep
