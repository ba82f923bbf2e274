#include "glimmerdeep/lab/explanation.hpp"

#include <fmt/format.h>

#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

std::string percent(double share) { return fmt::format("{:.3g}%", share * 100); }

template <class Enum>
std::string_view word_for(std::string_view words, Enum value) {
    for (int skipped = 0; skipped < static_cast<int>(value); ++skipped) words.remove_prefix(words.find(' ') + 1);
    return words.substr(0, words.find(' '));
}

std::string text_of(const Content& content, const Condition& condition) {
    const std::string_view word = word_for(mind_words::condition, condition.type);
    if (condition.type == ConditionType::always || condition.type == ConditionType::once) return std::string(word);
    if (condition.status) return fmt::format("{} {}", word, content.statuses[condition.status].id);
    if (condition.type != ConditionType::all_of) return fmt::format("{} {:g}", word, condition.value);
    std::vector<std::string> parts;
    parts.reserve(condition.all_of.size());
    for (const Condition& part : condition.all_of) parts.push_back(text_of(content, part));
    return fmt::format("{}", fmt::join(parts, " and "));
}

struct Explainer {
    const Battle& battle;
    Seat seat;
    const Battler& self = battle[seat];

    const SkillData& skill_of(const Thought& thought) const { return battle.content().skills[thought.skill]; }

    std::string mind() const {
        switch (self.profile->mind) {
            case MindKind::patterns:
                return "action patterns";
            case MindKind::utility:
                return fmt::format("utility scores, each with noise of up to {:g}",
                                   self.species().utility_weights.noise);
            case MindKind::tactics:
                return fmt::format("tactics ({})", word_for(mind_words::role, self.profile->role));
            default:
                return fmt::format("personality ({})", word_for(mind_words::ai_type, self.species().ai_type));
        }
    }

    /// The pattern or the skill that a thought is about.
    std::string subject(const Thought& thought) const {
        const std::string& name = skill_of(thought).display_name;
        if (thought.target != no_seat) return name + " on " + battle.name_of(thought.target);
        if (thought.pattern < 0) return name;
        const Condition& condition = self.species().action_patterns[thought.pattern].condition;
        return fmt::format("pattern {}, {} ({})", thought.pattern + 1, name, text_of(battle.content(), condition));
    }

    std::string why_unusable(const SkillData& skill) const {
        switch (Standpoint(battle, seat).hindrance(skill)) {
            case Refusal::no_mp:
                return fmt::format("it costs {} MP, and {} is left", skill.mp_cost, self.mp);
            case Refusal::silenced:
                return "silenced";
            case Refusal::none:
                break;
            default:
                return "it is not for this battler to use";
        }
        if (!Standpoint(battle, seat).targets_of(skill))
            return skill.type == SkillType::summon ? "the group is full" : "no target";
        if (skill.type == SkillType::damage) return "every target ignores or absorbs its element";
        return skill.type == SkillType::healing ? "nobody is hurt enough" : "it would change nothing for any target";
    }

    static std::string sum_of(const UtilityScore& score) {
        if (score.weakness == 0 && score.finishing == 0) return fmt::format("{:.4g}", score.base);
        std::string text = fmt::format("{:.4g} = {:.4g}", score.total(), score.base);
        if (score.weakness != 0) text += fmt::format(" + {:g} for a weakness", score.weakness);
        if (score.finishing != 0) text += fmt::format(" + {:g} for a finishing blow", score.finishing);
        return text;
    }

    std::string verdict(const Thought& thought) const {
        switch (thought.type) {
            case ThoughtType::pattern_entered:
                return fmt::format("holds, with rating {:g}", thought.value);
            case ThoughtType::pattern_unmet:
                return "does not hold";
            case ThoughtType::pattern_outranked:
                return "passed over, as an earlier pattern fixed another type of condition";
            case ThoughtType::unusable:
                return "unusable: " + why_unusable(skill_of(thought));
            case ThoughtType::scored:
                return "scores " + sum_of(thought.score);
            case ThoughtType::first_aid:
                return "needed, and a healer does that first";
            case ThoughtType::skill_entered:
                return fmt::format("usable, with weight {:g}", thought.value);
            default:
                return "a close blow from the back row, so it steps forward instead";
        }
    }

    std::string reason(const Thought& thought) const {
        switch (thought.type) {
            case ThoughtType::personality:
                return fmt::format(
                    "{}{}, at {} HP: defends {} of the time, else attacks",
                    self.profile->mind == MindKind::personality ? "" : "nothing applies, so its personality decides; ",
                    word_for(mind_words::ai_type, self.species().ai_type), percent(self.hp_share()),
                    percent(thought.value));
            case ThoughtType::guard_chance:
                return fmt::format("defense_method: defends {} of the time", percent(thought.value));
            case ThoughtType::skill_share:
                return fmt::format("role and attack_method: tries a skill on {} of its other turns",
                                   percent(thought.value));
            case ThoughtType::kept_target:
                return "keeps its target, " + battle.name_of(thought.target);
            case ThoughtType::aimed:
                return fmt::format("targeting: {}, among the foes in reach",
                                   word_for(mind_words::targeting, self.profile->targeting));
            default:
                return subject(thought) + ": " + verdict(thought);
        }
    }
};

}  // namespace

Explanation explanation_of(const Battle& battle, Seat seat) {
    const Explainer explainer{battle, seat};
    Explanation explanation{.mind = explainer.mind()};
    if (battle[seat].helpless) {
        explanation.reasons.emplace_back("a status makes it skip its turn");
        return explanation;
    }
    const Reasoning reasoning = AIController::explain(battle, seat);
    explanation.commands = reasoning.commands;
    for (const Thought& thought : reasoning.thoughts) explanation.reasons.push_back(explainer.reason(thought));
    return explanation;
}

}  // namespace glimmerdeep
