// The expert plays each candidate command out a few times, drops the worse half, and goes on with the rest.
#include "glimmerdeep/battle/turns.hpp"
#include "glimmerdeep/lab/policy.hpp"

namespace glimmerdeep {
namespace {

constexpr int rounds_ahead = 8;
constexpr int first_trials = 4;

struct Candidate {
    Command command;
    double worth = 0;
};

std::vector<Candidate> candidates_for(const Battle& battle) {
    std::vector<Candidate> candidates;
    const auto add = [&](SkillId skill) {
        const SkillData& data = battle.content().skills[skill];
        if (data.type == SkillType::flee) return;
        for (const Seat target : Standpoint(battle, battle.actor()).useful_targets(data)) {
            candidates.push_back({{skill, takes_aim(data) ? target : no_seat}});
            if (!takes_aim(data)) break;
        }
    };
    add(attack_skill);
    for (const SkillId skill : battle[battle.actor()].profile->skills) add(skill);
    add(defend_skill);
    return candidates;
}

/// Later forms count too, or beating a boss's first form would look like a setback.
double enemy_hp_left(const Battle& battle) {
    constexpr int most_forms = 8;  // forms may run in a circle
    const Table<EnemyData>& enemies = battle.content().enemies;
    double hp = 0;
    for (const Seat seat : battle.living() & Seats::enemies()) {
        hp += battle[seat].hp;
        EnemyId form = battle[seat].species().next_form;
        for (int count = 0; form && count < most_forms; ++count, form = enemies[form].next_form) {
            hp += enemies[form].stats.max_hp;
        }
    }
    return hp;
}

/// How good a future is, against the battle as it stands `now`. A whole party in full health is worth 1.
double worth_of(const Battle& future, const Battle& now, double enemy_hp_now) {
    double party = 0;
    for (const Seat seat : future.living() & Seats::heroes()) {
        const Battler& hero = future[seat];
        party += 0.4 + 0.6 * hero.hp_share() + 0.4 * hero.mp / std::max(1, hero.stats.max_mp);
    }
    party /= (now.seated() & Seats::heroes()).size();
    const double progress = 1 - enemy_hp_left(future) / enemy_hp_now;
    return party + 1.5 * progress - 0.02 * (future.round() - now.round());
}

/// After the command, everyone follows their own mind.
void play_ahead(Battle& future, Command command, Habits& habits, Random random) {
    future.reseed(random.fork());
    as_one_function([&future, command, &habits, dice = Dice(random)]() mutable {
        IgnoreEvents sink;
        Turns turns(future, sink);
        turns.finish(command);
        turns.play_out(future.round() + rounds_ahead, habits,
                       [&](const Battle& battle) { return habits.choose(battle, battle.actor(), dice); });
    });
}

}  // namespace

Command expert_command(const Battle& battle, Habits& habits, Dice& dice) {
    std::vector<Candidate> candidates = candidates_for(battle);
    const double enemy_hp_now = enemy_hp_left(battle);
    Battle future = battle;
    for (int trials = first_trials; candidates.size() > 1; trials += trials / 2) {
        for (int trial = 0; trial < trials; ++trial) {
            const Random rolls{dice.roll()};  // the same for every candidate, so that luck cancels out
            for (Candidate& candidate : candidates) {
                future = battle;
                play_ahead(future, candidate.command, habits, rolls);
                candidate.worth += worth_of(future, battle, enemy_hp_now);
            }
        }
        std::ranges::stable_sort(candidates, std::greater{}, &Candidate::worth);
        candidates.resize((candidates.size() + 1) / 2);
    }
    return candidates.front().command;
}

}  // namespace glimmerdeep
