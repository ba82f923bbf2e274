#include <catch2/catch.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "glimmerdeep/io/recording.hpp"
#include "glimmerdeep/scenes/flow.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "support/shipped.hpp"

namespace glimmerdeep::test {
namespace {

/// A run that continues from a save and then wanders and fights at random.
struct RecordedRun {
    TempFolder home;
    std::filesystem::path file;

    RecordedRun() {
        home.write("slot2.json", read_file(fixture("saves/save_v1.json")));
        Stage stage(shipped(), {{game_folder()}, home.path(), 7});
        Recorder recorder(home.path(), {.seed = 7}, load_content({game_folder()}).data_hash);
        show_title(stage);
        Random random{8};
        InputFrame input;
        for (int tick = 0; tick < 9000; ++tick) {
            if (tick > 120 && tick % 40 == 0)
                input.held =
                    InputFrame::tap(random.chance(0.6) ? Button::right : static_cast<Button>(random.below(4))).pressed;
            input.pressed = tick % 9 == 0 ? InputFrame::tap(Button::confirm).pressed : Buttons{};
            input.mouse = tick % 1000 == 999 ? std::optional(Point{60, 320}) : std::nullopt;
            recorder.add(input);
            stage.tick(input);
        }
        REQUIRE(stage.state.play_ticks > 54'321);
        recorder.finish(stage.state_hash());
        file = *std::filesystem::directory_iterator(home.path() / "replays");
    }
};

}  // namespace

TEST_CASE_METHOD(RecordedRun, "A replay ends in the recorded state, and says when the data or the ending differs",
                 "[replay]") {
    const CommandResult same = run({"replay", file});
    CHECK(same.status == 0);
    CHECK(same.err.empty());
    CHECK_THAT(same.out, Catch::Contains("150.0 seconds") && Catch::Contains("the same as recorded"));

    const TempFolder mod;
    mod.write("rules.json", R"({"field": {"walk_speed": 3}})");
    const CommandResult other = run({"replay", file, "--data", mod.path()});
    CHECK(other.status == 1);
    CHECK_THAT(other.err, Catch::Contains("the data differs"));

    const std::string text = read_file(file);
    for (const std::string& edited : {text.substr(0, text.size() - 1), text + "\r\n"}) {
        CHECK(run({"replay", home.write("edited.jsonl", edited)}).out == same.out);
    }
    const CommandResult crashed = run({"replay", home.write("cut.jsonl", text.substr(0, text.size() - 40))});
    CHECK(crashed.status == 0);
    CHECK_THAT(crashed.out, Catch::Contains("cut short"));
}

TEST_CASE("A bad recording is refused with its line", "[replay]") {
    const std::string header =
        R"({"recording": 2, "seed": 1, "map": "", "battle": "", "party": "", "flags": [], "data_hash": 0, "user_files": )";
    const auto [text, message] = GENERATE_COPY(table<std::string, std::string>({
        {"", ":1: not a usable recording"},
        {header + "[]}\n{\"ticks\": 0}\n", ":2: not a usable recording: unexpected value \"0\""},
        {header + "[]}\n{\"ticks\": 2000000000}\n", "over 100 hours"},
        {header + "[]}\n{\"state_hash\": 1e300}\n", "unexpected value"},
        {header + R"([["../outside.json", ""]]})", "no save or settings"},
    }));
    const TempFolder folder;
    const CommandResult result = run({"replay", folder.write("bad.jsonl", text)});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, Catch::Contains(message));
}

}  // namespace glimmerdeep::test
