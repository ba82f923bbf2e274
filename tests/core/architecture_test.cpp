// The arrows between modules are the USES lists of CMakeLists.txt. No include may go against them.
#include <map>
#include <set>
#include <sstream>

#include <catch2/catch.hpp>

#include "glimmerdeep/cli/installation.hpp"
#include "support/sandbox.hpp"

namespace glimmerdeep::test {
namespace {

/// Each module, with itself and all that it uses, directly or not.
std::map<std::string, std::set<std::string>> allowed_modules() {
    std::map<std::string, std::set<std::string>> allowed;
    std::istringstream lines(read_file(game_folder() / "CMakeLists.txt"));
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("add_module(")) continue;
        std::istringstream words(line.substr(line.find('(') + 1, line.find(')') - line.find('(') - 1));
        std::string module;
        words >> module;
        allowed[module].insert(module);
        for (std::string used; words >> used && used != "LIBRARIES";) {
            if (used != "USES") allowed[module].insert(allowed.at(used).begin(), allowed.at(used).end());
        }
    }
    return allowed;
}

/// The module that an include line reaches into, if any; SDL belongs to the platform alone.
std::string module_reached(const std::string& line, const std::filesystem::path& file) {
    if (line.starts_with("#include <SDL")) return "SDL";
    if (!line.starts_with("#include \"")) return "";
    const std::filesystem::path target = line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1);
    if (*target.begin() == "glimmerdeep") return std::next(target.begin())->string();
    return std::next((file.parent_path() / target).lexically_normal().lexically_relative(game_folder()).begin())
        ->string();
}

}  // namespace

TEST_CASE("No include goes against the arrows between modules", "[architecture]") {
    auto allowed = allowed_modules();
    REQUIRE(allowed.size() == 12);
    CHECK_FALSE(allowed["game"].contains("platform"));
    allowed["platform"].insert("SDL");
    std::vector<std::string> breaches;
    for (const auto& [module, reach] : allowed) {
        for (const std::filesystem::path& folder :
             {game_folder() / "src" / module, game_folder() / "include/glimmerdeep" / module}) {
            if (!exists(folder)) continue;
            for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
                std::istringstream lines(entry.is_regular_file() ? read_file(entry) : "");
                for (std::string line; std::getline(lines, line);) {
                    const std::string reached = module_reached(line, entry);
                    if (!reached.empty() && !reach.contains(reached))
                        breaches.push_back(entry.path().string() + ": " + line);
                }
            }
        }
    }
    CAPTURE(breaches);
    CHECK(breaches.empty());
}

}  // namespace glimmerdeep::test
