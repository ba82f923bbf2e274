// Files and command lines for tests.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace glimmerdeep::test {

std::filesystem::path fixture(std::string_view name);
std::string read_file(const std::filesystem::path& path);

/// A fresh folder that removes itself.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Makes the folders on the way.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const;

private:
    std::filesystem::path path_;
};

struct CommandResult {
    int status = 0;
    std::string out;
    std::string err;
};

CommandResult run(const std::vector<std::string>& arguments);

}  // namespace glimmerdeep::test
