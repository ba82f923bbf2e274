#include <charconv>
#include <future>
#include <ostream>
#include <random>

#include <fmt/core.h>

#include "diagnostics.hpp"
#include "glimmerdeep/platform/system.hpp"
#include "launch.hpp"
#include "main_loop.hpp"
#include "subcommands.hpp"

namespace glimmerdeep {
namespace {

constexpr const char* title = "Glimmerdeep";

Point parse_size(const std::string& text) {
    constexpr int largest = 16'384;
    const char* const end = text.data() + text.size();
    Point size;
    const char* cross = std::from_chars(text.data(), end, size.x).ptr;
    const bool is_whole =
        cross != end && (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.y).ptr == end;
    if (!is_whole || size.x < screen_width || size.y < screen_height || std::max(size.x, size.y) > largest) {
        throw UsageError(fmt::format(R"(--window takes a size like 1280x720, from {0}x{1} to {2}x{2}, not "{3}")",
                                     screen_width, screen_height, largest, text));
    }
    return size;
}

class Play : public Subcommand {
public:
    Description describe() override {
        return {"play",
                "Play the game",
                {{"--map", &launch_.map, "Start on this map, or at MAP:SPAWN"},
                 {"--battle", &launch_.battle, "Fight this encounter, again and again"},
                 {"--party", &launch_.party, "With --map or --battle: heroes as id:level,id:level"},
                 {"--flag", &launch_.flags, "With --map: a story flag to set; repeatable"},
                 {"--user-dir", &user_folder_, "The folder for saves and settings"},
                 {"--window", &window_size_, "The window's size"},
                 {"--watch", &watch_, "Reload data and pictures as they are saved"},
                 {"--seed", &seed_, "For the game's rolls; a fresh one if left out"}}};
    }

    ExitStatus run(const Invocation& invocation) override {
        const Point window_size = parse_size(window_size_);
        prepare_process();
        auto loading = std::async(std::launch::async, [&] { return load_content(invocation.folders); });
        // It opens meanwhile. Should it fail, a mistake in the data or the command is still the first thing to say.
        std::packaged_task open([&] { return std::make_unique<Console>(title, window_size); });
        auto opening = open.get_future();
        open();

        Loaded loaded = loading.get();
        if (!loaded.content) {
            print_diagnostics(invocation.err, loaded.diagnostics);
            show_error_box(title, "The game's data has errors:\n\n" + first_headlines(loaded.diagnostics, 12));
            return exit_bad_data;
        }
        launch_.seed = seed_.value_or(std::random_device{}());
        const auto begin = plan_launch(*loaded.content, launch_);

        const std::unique_ptr<Console> console = opening.get();
        Stage stage(std::move(*loaded.content), {invocation.folders, user_folder(), launch_.seed, &console->audio});
        console->window.set_icon(stage.pictures.named("ui/window_icon"));
        Recorder recorder(user_folder(), launch_, loaded.data_hash);
        begin(stage);
        stage.pictures.load_expected();
        run_main_loop(stage, *console, recorder, watch_ ? std::optional(invocation.folders) : std::nullopt);
        return exit_fine;
    }

private:
    std::filesystem::path user_folder() const {
        if (!user_folder_.empty()) return user_folder_;
        if (const auto preferred = preference_folder()) return *preferred;
        throw std::runtime_error("this system has no folder for saves; name one with --user-dir");
    }

    Launch launch_;
    std::string user_folder_;
    std::string window_size_ = "1280x720";
    bool watch_ = false;
    std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Subcommand> make_play() { return std::make_unique<Play>(); }

}  // namespace glimmerdeep
