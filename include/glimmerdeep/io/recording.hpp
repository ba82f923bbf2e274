// A run as its launch and its inputs, one JSON value a line. It is written as the game goes, so it survives a crash.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "glimmerdeep/core/input.hpp"

namespace glimmerdeep {

/// The flags of `play` that bear on what happens.
struct Launch {
    std::uint64_t seed = 0;
    std::string map;
    std::string battle;
    std::string party;
    std::vector<std::string> flags;
};

struct InputRun {
    InputFrame input;
    std::int64_t ticks = 0;
};

struct Recording {
    Launch launch;
    std::uint32_t data_hash = 0;
    std::vector<std::pair<std::string, std::string>> user_files;  ///< Saves and settings at launch, oldest first.
    std::vector<InputRun> inputs;
    std::optional<std::uint32_t> state_hash;  ///< None if the run did not end by quitting.
};

/// Throws std::runtime_error, which names the line.
Recording read_recording(const std::filesystem::path& file);
/// Lays the saves and settings out in an empty folder, as they were at launch.
void restore_user_files(const Recording& recording, const std::filesystem::path& folder);

/// Records into replays/ of the player's folder, which keeps the ten latest. If that cannot be written, it does
/// nothing.
class Recorder {
public:
    Recorder(const std::filesystem::path& user_folder, const Launch& launch, std::uint32_t data_hash);

    void add(const InputFrame& input);
    void finish(std::uint32_t state_hash);

private:
    void write_run();

    std::ofstream file_;
    InputRun run_;
};

}  // namespace glimmerdeep
