#pragma once

#include <filesystem>

namespace glimmerdeep {

/// A fresh folder that removes itself, for runs that must not touch the player's saves.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace glimmerdeep
