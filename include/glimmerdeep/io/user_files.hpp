// The player's own folder: three save slots, the autosave and the settings.
#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "glimmerdeep/game/game_state.hpp"
#include "glimmerdeep/game/settings.hpp"

namespace glimmerdeep {

constexpr int autosave_slot = 0;
constexpr int slot_count = 4;

enum class SlotState : std::uint8_t { empty, good, damaged, newer_version, missing_data };

struct Slot {
    SlotState condition = SlotState::empty;
    std::optional<GameState> state;  ///< For a damaged slot, its backup.
    std::string problem;
    std::filesystem::file_time_type written;
};

class UserFiles {
public:
    explicit UserFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Slot read(const Content& content, int slot) const;
    /// The slot that was written last, whatever its condition.
    std::optional<int> latest_slot(const Content& content) const;
    /// Keeps the save that was there as a backup. On failure it gives the cause, and the old save is still whole.
    std::optional<std::string> write(const Content& content, int slot, const GameState& state) const;

    /// The same on another thread, because a disk can take several frames. Other calls wait for it, and `content` must
    /// not change until one has.
    void write_in_background(const Content& content, int slot, GameState state);
    void wait() const;
    /// Why the last such write failed, once, when it has ended.
    std::optional<std::string> take_failure();

    /// The defaults if there is no usable file.
    Settings read_settings() const;
    /// Writes what has changed since `before`, and keeps what another copy of the game has changed meanwhile.
    std::optional<std::string> write_settings(const Settings& before, const Settings& settings) const;

    std::filesystem::path file_of(int slot) const;
    /// Every file that the game may keep here.
    std::vector<std::filesystem::path> all_files() const;

private:
    std::filesystem::path folder_;
    std::future<std::optional<std::string>> writing_;
};

}  // namespace glimmerdeep
