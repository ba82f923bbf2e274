#include "support/sandbox.hpp"

#include <fstream>
#include <sstream>

#include "glimmerdeep/cli/installation.hpp"

namespace glimmerdeep::test {

std::filesystem::path fixture(std::string_view name) { return game_folder() / "tests" / "fixtures" / name; }

std::string read_file(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name, std::string_view text) const {
    std::filesystem::path file = path() / name;
    create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << text;
    return file;
}

}  // namespace glimmerdeep::test
