// The command line, walk and play, as users call them.
#include <sstream>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "glimmerdeep/cli/run.hpp"
#include "support/odds.hpp"
#include "support/sandbox.hpp"

namespace glimmerdeep::test {

TEST_CASE("walk main_corridor gives a mean gap of 23.3, a least gap of 8, and 52.6%, 31.6% and 15.8%", "[encounters]") {
    const CommandResult result = run({"walk", "main_corridor", "--steps", "5000000", "--json"});
    REQUIRE(result.status == 0);
    const auto report = nlohmann::json::parse(result.out);
    const double battles = report["battles"];
    CHECK(report["steps"] == 5'000'000);
    CHECK(report["mean_gap"].get<double>() == Approx(14 / 0.6).margin(0.15));
    CHECK(report["min_gap"] == 8);
    for (const auto& [group, weight] : {std::pair{"cave_bats", 1.0}, {"slime_pair", 0.6}, {"golem", 0.3}}) {
        CHECK(report["encounters"][group].get<double>() / battles == about_chance(weight / 1.9, battles));
    }
}

TEST_CASE("Bad usage is refused before any window opens", "[cli]") {
    const auto [arguments, message] = GENERATE(table<Arguments, std::string>({
        {{"walk", "main_coridor"}, R"(did you mean "main_corridor"?)"},
        {{"walk", "main_corridor", "--steps", "-5"}, "not a whole number from 1"},
        {{"play", "--map", "twon"}, R"(did you mean "town"?)"},
        {{"--map", "town:nowhere"}, R"(no spawn named "nowhere")"},
        {{"play", "--battle", "cave_bat"}, R"(did you mean "cave_bats"?)"},
        {{"play", "--window", "big"}, "a size like 1280x720"},
        {{"play", "--party", "aiden"}, "go with --map or --battle"},
    }));
    const CommandResult result = run(arguments);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Catch::Contains(message));
}

TEST_CASE("The man page has each subcommand with its arguments, options and defaults", "[cli]") {
    CHECK_THAT(run({"--man"}).out,
               Catch::StartsWith(".TH GLIMMERDEEP 6") &&
                   Catch::Contains(".SS tune \\fIencounter\\fR \\fIfield\\fR\n") &&
                   Catch::Contains("\\fB\\-\\-steps\\fR \\fIvalue\\fR\nTiles to walk (default: 10000000)."));
}

TEST_CASE("Output that cannot be written fails the command", "[cli]") {
    std::ostream nowhere(nullptr);
    std::ostringstream err;
    CHECK(run_command_line({"schema", "--reference"}, nowhere, err) == exit_bad_data);
    CHECK(err.str() == "glimmerdeep: cannot write the output\n");
}

}  // namespace glimmerdeep::test
