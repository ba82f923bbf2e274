// Files and command lines for tests.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "glimmerdeep/io/scratch_folder.hpp"

namespace glimmerdeep::test {

std::filesystem::path fixture(std::string_view name);
std::string read_file(const std::filesystem::path& path);

class TempFolder : public ScratchFolder {
public:
    /// Makes the folders on the way.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const;
};

struct CommandResult {
    int status = 0;
    std::string out;
    std::string err;
};

/// On Windows a path does not turn into a std::string by itself.
struct Argument : std::string {
    Argument(const char* word) : std::string(word) {}
    Argument(std::string word) : std::string(std::move(word)) {}
    Argument(const std::filesystem::path& path) : std::string(path.string()) {}
};
using Arguments = std::vector<Argument>;

CommandResult run(const Arguments& arguments);

}  // namespace glimmerdeep::test
