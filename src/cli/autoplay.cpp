#include "glimmerdeep/bot/autoplay.hpp"

#include <ostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "glimmerdeep/bot/photographer.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/io/scratch_folder.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "subcommands.hpp"

namespace glimmerdeep {
namespace {

double seconds_in(std::int64_t ticks) { return static_cast<double>(ticks) / ticks_per_second; }

std::ptrdiff_t defeats_in(const AutoplayResult& result) {
    return std::ranges::count(result.fights, false, &FightRecord::won);
}

std::string as_json(const Content& content, const AutoplayResult& result) {
    nlohmann::ordered_json report{{"finished", result.finished},
                                  {"play_seconds", seconds_in(result.ticks)},
                                  {"battles", result.fights.size()},
                                  {"defeats", defeats_in(result)},
                                  {"steps", std::llround(result.steps)},
                                  {"first_fight_seconds", seconds_in(result.first_fight_at)},
                                  {"fights", nlohmann::ordered_json::array()}};
    for (const FightRecord& fight : result.fights) {
        report["fights"].push_back({{"map", content.maps[fight.map].id},
                                    {"encounter", content.encounters[fight.encounter].id},
                                    {"level", fight.party[0].level},
                                    {"rounds", fight.rounds},
                                    {"seconds", seconds_in(fight.ticks)},
                                    {"won", fight.won}});
    }
    return report.dump(2) + '\n';
}

std::string as_table(const Content& content, const AutoplayResult& result) {
    constexpr const char* row = "{:<18} {:<22} {:>5} {:>6} {:>7}{}\n";
    std::string text = fmt::format(row, "map", "fight", "level", "rounds", "seconds", "");
    for (const FightRecord& fight : result.fights) {
        text +=
            fmt::format(row, content.maps[fight.map].id, content.encounters[fight.encounter].id, fight.party[0].level,
                        fight.rounds, fight.ticks / ticks_per_second, fight.won ? "" : "  lost");
    }
    return text +
           fmt::format("\n{} after {:.1f} minutes: {} battles, {} defeats, {:.0f} steps; first fight at {:.0f} s\n",
                       result.finished ? "Reached the credits" : "Gave up", seconds_in(result.ticks) / 60,
                       result.fights.size(), defeats_in(result), result.steps, seconds_in(result.first_fight_at));
}

class Autoplay : public Subcommand {
public:
    Description describe() override {
        return {"autoplay",
                "Let a bot play a new game to the credits, with a player's inputs",
                {{"--seed", &seed_, "For the game's rolls; 1 if left out"},
                 {"--side-quests", &options_.side_quests, "Finish every side quest too"},
                 {"--encounter-rate", Option::Count{&encounter_rate_, encounter_rates.front(), encounter_rates.back()},
                  "The player's option, in percent"},
                 {"--reload", &options_.reloads, "Quit to the title and continue after every save"},
                 {"--screenshots", &screenshots_, "A folder for a picture of each map, menu and battle"},
                 {"--json", &json_, "Print one JSON object"}}};
    }

    ExitStatus run(const Invocation& invocation) override {
        std::optional<Content> content = invocation.load();
        if (!content) return exit_bad_data;
        options_.seed = seed_.value_or(1);
        options_.tours_menus = !screenshots_.empty();
        const ScratchFolder saves;
        Stage stage(std::move(*content), {invocation.folders, saves.path(), options_.seed});
        stage.settings.encounter_rate = static_cast<int>(encounter_rate_);
        std::optional<Photographer> photographer;
        if (!screenshots_.empty()) photographer.emplace(stage, screenshots_);

        show_title(stage);
        const AutoplayResult result = autoplay(stage, options_, [&] {
            if (photographer) photographer->watch();
            return true;
        });
        invocation.out << (json_ ? as_json(stage.content, result) : as_table(stage.content, result));
        if (!result.finished) invocation.err << "glimmerdeep: the bot " << result.problem << '\n';
        return result.finished ? exit_fine : exit_bad_data;
    }

private:
    AutoplayOptions options_;
    std::optional<std::uint64_t> seed_;
    std::int64_t encounter_rate_ = Settings{}.encounter_rate;
    std::string screenshots_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_autoplay() { return std::make_unique<Autoplay>(); }

}  // namespace glimmerdeep
