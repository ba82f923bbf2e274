// `glimmerdeep simulate`: how hard is this group, and what if it were different?
#include <chrono>
#include <ostream>

#include <fmt/format.h>

#include "glimmerdeep/lab/narrator.hpp"
#include "subcommands.hpp"
#include "tally_output.hpp"
#include "trial_options.hpp"

namespace glimmerdeep {
namespace {

/// Says how far it has come every two seconds, so a short run says nothing.
Simulation run_timed(const Content& content, const Trial& trial, std::ostream& err) {
    const auto start = std::chrono::steady_clock::now();
    const auto elapsed = [start] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    constexpr double report_every = 2;
    double next_report = report_every;
    Tally tally = simulate(content, trial, [&](double done) {
        const double seconds = elapsed();
        if (seconds < next_report || done <= 0) return;
        next_report = seconds + report_every;
        err << fmt::format("simulating: {:.0f}%, about {:.0f} s to go\n", done * 100, seconds / done - seconds);
    });
    return {content, trial, std::move(tally), elapsed()};
}

/// The first battle of the trial.
void print_log(const Content& content, const Trial& trial, std::ostream& out) {
    Battle battle(content, {trial.party, trial.encounter});
    const Dice dice = seed_battle(battle, trial.seed, 0);
    Narrator narrator(battle);
    out << headline_of(content, trial) << "\n\n";
    play_battle(battle, trial.policy, dice, [&](const BattleLog& turn) {
        for (const BattleEvent& event : turn) out << narrator.tell(event) << '\n';
    });
    out << narrator.ending() << '\n';
}

class Simulate : public Subcommand {
public:
    Description describe() override {
        std::vector<Option> options = trial_.options();
        options.push_back({"--set", &changes_, "A what-if, like enemies.cave_bat.attack=9; repeatable"});
        options.push_back({"--log", &log_, "Print one battle blow by blow; with --json, to standard error"});
        options.push_back({"--json", &json_, "Print one JSON object"});
        return {"simulate", "Fight a group many times and report the odds", options};
    }

    ExitStatus run(const Invocation& invocation) override {
        const std::optional<Content> loaded = invocation.load();
        if (!loaded) return exit_bad_data;
        const std::optional<Content> content = changes_.empty() ? loaded : what_if(invocation, *loaded, changes_);
        if (!content) return exit_bad_data;
        const Trial trial = trial_.trial(*content);
        if (log_) print_log(*content, trial, json_ ? invocation.err : invocation.out);
        if (log_ && !json_) return exit_fine;

        std::optional<Simulation> baseline;
        if (!changes_.empty()) baseline.emplace(run_timed(*loaded, trial_.trial(*loaded), invocation.err));
        const auto print = json_ ? simulation_json : simulation_text;
        invocation.out << print(run_timed(*content, trial, invocation.err), baseline ? &*baseline : nullptr);
        return exit_fine;
    }

private:
    TrialOptions trial_{100'000, 200};
    std::vector<std::string> changes_;
    bool log_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_simulate() { return std::make_unique<Simulate>(); }

}  // namespace glimmerdeep
