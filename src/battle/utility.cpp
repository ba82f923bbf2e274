// The utility mind: it scores every usable skill on every target, and takes the best after noise.
#include "utility.hpp"

#include <limits>

#include "glimmerdeep/battle/inlining.hpp"
#include "glimmerdeep/battle/mind.hpp"
#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

double base_score(SkillType type, const Battler& target, const UtilityWeights& weights) {
    if (type == SkillType::healing) return weights.healing * (1 - target.hp_share());
    if (type == SkillType::buff) return weights.buff;
    if (type == SkillType::debuff) return weights.debuff;
    if (type == SkillType::summon) return weights.summon;
    return type == SkillType::flee ? weights.flee : weights.defend;
}

UtilityScore score_of(const Battle& battle, const UtilityWeights& weights, Move move, int force, Seat target) {
    if (!move.is(trait::damage)) return {base_score(move->type, battle[target], weights)};
    const double rate = element_rate(battle, move, target);
    const bool would_fell = battle[target].hp < damage_of(battle, force, move, target, 0, rate);
    return {weights.damage, rate > 1 ? weights.weakness : 0, would_fell ? weights.finishing : 0};
}

/// Calls `enter(command, score)` for each target of each skill; for a group skill once, with the sum over its targets.
template <class Enter>
void score_all(const Battle& battle, Seat seat, Thoughts thoughts, Enter enter) {
    Standpoint standpoint(battle, seat);
    const UtilityWeights& weights = battle[seat].species().utility_weights;
    for (const Ploy& ploy : battle[seat].profile->ploys) {
        with_known_traits<family::plain_blows, family::strikes, family::charms>(ploy.move, [&](Move move) {
            const Seats targets = standpoint.useful_targets(move);
            if (!targets) return thoughts.note({.type = ThoughtType::unusable, .skill = ploy.skill});
            const int force = force_of(battle, seat, move);
            if (takes_aim(move)) {
                for (const Seat target : targets)
                    enter({ploy.skill, target}, score_of(battle, weights, move, force, target));
                return;
            }
            UtilityScore sum;
            for (const Seat target : targets) sum += score_of(battle, weights, move, force, target);
            enter({ploy.skill}, sum);
        });
    }
}

}  // namespace

Command best_scored(const Battle& battle, Seat seat, Dice& dice) {
    return as_one_function([&battle, seat, &dice] {
        const double noise = battle[seat].species().utility_weights.noise;
        double best = std::numeric_limits<double>::lowest();
        std::array<Command, 2> places;  // the last loser, and the leader
        score_all(battle, seat, {}, [&](Command command, UtilityScore score) {
            const double noisy = score.total() + noise * dice.fraction();
            places[noisy > best] = command;  // no branch, as no processor can predict a roll
            best = std::max(best, noisy);
        });
        return places[1];
    });
}

std::vector<LikelyCommand> scored_commands(const Battle& battle, Seat seat, Thoughts thoughts) {
    std::vector<Command> entrants;
    std::vector<double> scores;
    score_all(battle, seat, thoughts, [&](Command command, UtilityScore score) {
        thoughts.note({.type = ThoughtType::scored, .skill = command.skill, .target = command.target, .score = score});
        entrants.push_back(command);
        scores.push_back(score.total());
    });
    const std::vector<double> chances = chances_to_win(scores, battle[seat].species().utility_weights.noise);
    std::vector<LikelyCommand> commands;
    for (std::size_t place = 0; place < entrants.size(); ++place) {
        if (chances[place] <= 0) continue;
        commands.push_back({deed_for(battle, seat, entrants[place], thoughts).command, chances[place]});
    }
    return commands;
}

}  // namespace glimmerdeep
