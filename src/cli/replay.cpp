#include <ostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "diagnostics.hpp"
#include "glimmerdeep/bot/photographer.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/io/scratch_folder.hpp"
#include "launch.hpp"
#include "subcommands.hpp"

namespace glimmerdeep {
namespace {

class Replay : public Subcommand {
public:
    Description describe() override {
        return {"replay",
                "Play a recorded run back, and check that it ends in the same state",
                {{"file", &file_, "A recording from replays/ in the player's folder"},
                 {"--screenshots", &screenshots_, "A folder for a picture of each map, menu and battle"},
                 {"--json", &json_, "Print one JSON object"}}};
    }

    ExitStatus run(const Invocation& invocation) override {
        const Recording recording = read_recording(file_);
        auto [content, diagnostics, data_hash] = load_content(invocation.folders);
        print_diagnostics(invocation.err, diagnostics);
        if (!content) return exit_bad_data;
        const bool same_data = recording.data_hash == data_hash;
        if (!same_data)
            invocation.err
                << "glimmerdeep: the data differs from what this run was recorded with, so it may go otherwise\n";

        const ScratchFolder saves;
        restore_user_files(recording, saves.path());
        Stage stage(std::move(*content), {invocation.folders, saves.path(), recording.launch.seed});
        plan_launch(stage.content, recording.launch)(stage);
        std::optional<Photographer> photographer;
        if (!screenshots_.empty()) photographer.emplace(stage, screenshots_);
        for (const auto& [input, ticks] : recording.inputs) {
            for (std::int64_t tick = 0; tick < ticks; ++tick) {
                stage.tick(input);
                if (photographer) photographer->watch();
            }
        }
        invocation.out << report(stage, recording, same_data);
        return recording.state_hash.value_or(stage.state_hash()) == stage.state_hash() ? exit_fine : exit_bad_data;
    }

private:
    std::string report(const Stage& stage, const Recording& recording, bool same_data) const {
        const double seconds = static_cast<double>(stage.ticks) / ticks_per_second;
        const std::string hash = fmt::format("{:08x}", stage.state_hash());
        const bool same_state = recording.state_hash == stage.state_hash();
        if (json_) {
            const nlohmann::ordered_json object{
                {"play_seconds", seconds},
                {"state_hash", hash},
                {"same_data", same_data},
                {"same_state", recording.state_hash ? nlohmann::ordered_json(same_state) : nullptr}};
            return object.dump(2) + '\n';
        }
        const char* verdict = !recording.state_hash ? "the run was cut short, so it recorded none"
                                                    : (same_state ? "the same as recorded" : "NOT the one recorded");
        return fmt::format("Replayed {:.1f} seconds to state {}: {}\n", seconds, hash, verdict);
    }

    std::string file_;
    std::string screenshots_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_replay() { return std::make_unique<Replay>(); }

}  // namespace glimmerdeep
