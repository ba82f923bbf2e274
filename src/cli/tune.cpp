// `glimmerdeep tune`: which value of this number gives the party that win rate? It changes no file.
#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "glimmerdeep/core/text.hpp"
#include "glimmerdeep/io/number_range.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "glimmerdeep/lab/tuner.hpp"
#include "subcommands.hpp"
#include "trial_options.hpp"

namespace glimmerdeep {
namespace {

/// "0.7" or "70%".
double parse_number(std::string_view flag, const std::string& text, double least, double most) {
    const std::optional<double> number = typed_number(text);
    if (number && *number >= least && *number <= most) return *number;
    throw UsageError(fmt::format("{}: {} is not a number from {:g} to {:g}{}", flag, in_quotes(text), least, most,
                                 most == 1 ? ", or a share like 70%" : ""));
}

std::string text_of(const Probe& probe) {
    return fmt::format("{} wins {:.1f}% (95% interval {:.1f}% to {:.1f}%)", probe.value, probe.wins.value * 100,
                       probe.wins.low * 100, probe.wins.high * 100);
}

nlohmann::ordered_json json_of(const Probe& probe) {
    return {{"value", probe.value}, {"win_rate", probe.wins.value}, {"interval", {probe.wins.low, probe.wins.high}}};
}

class Tune : public Subcommand {
public:
    Description describe() override {
        std::vector<Option> options = trial_.options();
        options.push_back({"field", &field_, "The number to solve for, like enemies.cave_bat.max_hp"});
        options.push_back({"--win-rate", &win_rate_, "The share of wins to aim for"});
        options.push_back({"--tolerance", &tolerance_, "How far off the answer may be"});
        options.push_back(
            {"--from", &from_, "The least value to try; 0, or the field's least above that, if left out"});
        options.push_back({"--to", &to_, "The greatest; the field's own if left out"});
        options.push_back({"--json", &json_, "Print one JSON object"});
        return {"tune", "Find the value of one number that gives a win rate", options};
    }

    ExitStatus run(const Invocation& invocation) override {
        const std::optional<Content> content = invocation.load();
        if (!content) return exit_bad_data;
        const std::string headline = headline_of(*content, trial_.trial(*content));
        const TuningGoal goal = read_goal(invocation, *content);
        const Tuning tuning = tune(goal, [&](double value) {
            const Content changed = load_at(invocation, *content, value);
            return win_rate_near(changed, trial_.trial(changed), goal);
        });
        if (json_) {
            nlohmann::ordered_json object{{"field", field_}, {"found", tuning.meets_goal}};
            object.update(json_of(tuning.nearest));
            object["bounds"] = {json_of(tuning.bounds[0]), json_of(tuning.bounds[1])};
            invocation.out << object.dump() << '\n';
        } else {
            invocation.out << headline << "\n\n" << answer(goal, tuning);
        }
        return tuning.meets_goal ? exit_fine : exit_bad_data;
    }

private:
    Content load_at(const Invocation& invocation, const Content& base, double value) const {
        std::optional<Content> content = what_if(invocation, base, {fmt::format("{}={}", field_, value)});
        if (!content) throw UsageError(fmt::format("{} cannot be set to {}", in_quotes(field_), value));
        return std::move(*content);
    }

    TuningGoal read_goal(const Invocation& invocation, const Content& base) const {
        const std::optional<NumberRange> range = number_range(field_);
        if (!range) {
            load_at(invocation, base, 1);  // if the name is misspelt, the loader knows what was meant
            throw UsageError(in_quotes(field_) + " is not a number");
        }
        TuningGoal goal{parse_number("--win-rate", win_rate_, 0, 1), parse_number("--tolerance", tolerance_, 0, 1)};
        goal.least =
            from_.empty() ? std::max(range->least, 0.0) : parse_number("--from", from_, range->least, range->most);
        goal.most = to_.empty() ? range->most : parse_number("--to", to_, goal.least, range->most);
        goal.steps_per_unit = range->is_whole ? 1 : 100;
        return goal;
    }

    std::string answer(const TuningGoal& goal, const Tuning& tuning) const {
        const std::string verdict =
            tuning.meets_goal
                ? fmt::format("{} = {}", field_, text_of(tuning.nearest))
                : fmt::format(
                      "No value of {} from {} to {} wins {:g}% of the time, give or take {:g} points.\nThe nearest: {}",
                      field_, goal.least, goal.most, goal.win_rate * 100, goal.tolerance * 100,
                      text_of(tuning.nearest));
        return fmt::format("{}\n\n{}\n  {}\n  {}\n", verdict,
                           tuning.crosses_goal ? "On either side of the goal:" : "At the ends of the range:",
                           text_of(tuning.bounds[0]), text_of(tuning.bounds[1]));
    }

    TrialOptions trial_{10'000, 50};
    std::string field_;
    std::string win_rate_ = "70%";
    std::string tolerance_ = "5%";
    std::string from_;
    std::string to_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_tune() { return std::make_unique<Tune>(); }

}  // namespace glimmerdeep
