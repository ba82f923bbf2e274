// The schemas, the reference page and the guide agree with the loader.
#include <cstdlib>
#include <sstream>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "glimmerdeep/cli/installation.hpp"
#include "io/tiny_game.hpp"

namespace glimmerdeep::test {
namespace {

namespace fs = std::filesystem;

/// What validate_schemas.py prints. It needs Debian's python3-jsonschema.
std::string validate(const std::vector<fs::path>& folders) {
    const TempFolder scratch;
    std::string command =
        fmt::format("/usr/bin/python3 '{0}/tests/io/validate_schemas.py' '{0}/data/schemas'", game_folder().string());
    for (const fs::path& folder : folders) command += fmt::format(" '{}'", folder.string());
    const fs::path output = scratch.path() / "output";
    const int status = std::system(fmt::format("{} >'{}' 2>&1", command, output.string()).c_str());
    return (status == 0 ? "valid: " : "invalid: ") + read_file(output);
}

/// Follows docs/guide.md: a JSON block is saved under the name in its first line, and a shell block is run.
class GuideReader {
public:
    int commands_run = 0;

    void follow(const std::string& language, const std::string& block) {
        if (language == "jsonc") folder_.write(block.substr(3, block.find('\n') - 3), block);
        std::istringstream lines(language == "sh" ? block : "");
        for (std::string line; std::getline(lines, line);) run_line(line);
    }

    fs::path mod() const { return folder_.path() / "mymod"; }

private:
    void run_line(const std::string& line) {
        CAPTURE(line);
        Lines words;
        std::istringstream stream(line);
        for (std::string word; stream >> word;)
            words.push_back(word.starts_with("mymod") ? (folder_.path() / word).string() : word);
        if (words.at(0) == "mkdir") {
            fs::create_directories(words.back());
        } else if (words[0] == "cp") {
            fs::copy_file(game_folder() / words.at(1), words.at(2));
        } else if (words.at(1) != "play") {
            REQUIRE(words[0] == "build/glimmerdeep");
            const CommandResult result = run({words.begin() + 1, words.end()});
            CAPTURE(result.out, result.err);
            CHECK(result.status == 0);
            ++commands_run;
        }
    }

    TempFolder folder_;
};

}  // namespace

TEST_CASE("The committed schemas and reference page are current", "[io]") {
    INFO("To renew them: build/glimmerdeep schema --out . --reference > docs/reference.md");
    const TempFolder fresh;
    create_directory(fresh.path() / "data");
    fresh.write("docs/reference.md", run({"schema", "--out", fresh.path(), "--reference"}).out);
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(fresh.path())) {
        const fs::path name = file.path().lexically_relative(fresh.path());
        CAPTURE(name);
        CHECK((file.is_directory() || read_file(file) == read_file(game_folder() / name)));
    }
}

TEST_CASE("schema keeps the settings that a folder has", "[io]") {
    const TempFolder mod;
    const fs::path settings = mod.write(".vscode/settings.json", "{}");
    CHECK_THAT(run({"schema", "--out", mod.path()}).out, Catch::Contains("kept "));
    CHECK(read_file(settings) == "{}");
    CHECK(exists(mod.path() / "schemas/enemies.schema.json"));
}

TEST_CASE("A real validator accepts the shipped data, and refuses mistakes", "[io]") {
    CHECK_THAT(validate({game_folder(), game_folder() / "data", fixture("classic")}), Catch::StartsWith("valid: "));
    const TempFolder mod;
    mod.write("enemies/imp.json", R"({"atack": 1, "max_hp": 0, "action_patterns": [{"condition": "NEVER"}]})");
    mod.write("events/hello.json", R"({"steps": [{"sya": "Hi"}]})");
    CHECK_THAT(validate({mod.path()}), Catch::EndsWith("2 files, 5 faults\n"));
}

TEST_CASE("The guide's examples work, from an empty folder", "[io]") {
    std::istringstream guide(read_file(game_folder() / "docs/guide.md"));
    GuideReader reader;
    for (std::string line; std::getline(guide, line);) {
        if (!line.starts_with("```")) continue;
        const std::string language = line.substr(3);
        std::string block;
        while (std::getline(guide, line) && line != "```") block += line + '\n';
        reader.follow(language, block);
    }
    CHECK(reader.commands_run >= 8);
    CHECK(run({"check", "--data", reader.mod()}).err == run({"check"}).err);
}

}  // namespace glimmerdeep::test
