// Writing the player's files so that no crash, full disk or second copy of the game can damage them.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace glimmerdeep {

/// One writer's turn at a folder: any other, in any process, waits until this is destroyed or its process dies.
class FolderWriter {
public:
    /// Makes the folder if need be, and clears away what a killed writer left. Throws std::system_error.
    explicit FolderWriter(std::filesystem::path folder);

    /// Writes a temporary file, syncs it and renames it, so that the old file stays whole until the new one is.
    /// Throws std::system_error.
    void write(const std::filesystem::path& name, std::string_view text) const;

private:
    std::filesystem::path folder_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, nullptr};
};

}  // namespace glimmerdeep
