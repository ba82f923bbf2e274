#include "glimmerdeep/io/user_files.hpp"

#include <fstream>
#include <sstream>

#include "glimmerdeep/io/durable_file.hpp"
#include "glimmerdeep/io/save_format.hpp"

namespace glimmerdeep {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 4 << 20;
constexpr const char* settings_name = "settings.json";

fs::path backup_of(fs::path file) { return file += ".bak"; }

Slot read_save(const Content& content, const fs::path& file) {
    std::error_code error;
    Slot slot{.written = last_write_time(file, error)};
    if (error) return slot;
    try {
        slot.state = decode_save(content, text_of_user_file(file));
        slot.condition = SlotState::good;
    } catch (const FormatError& refusal) {
        slot.problem = refusal.what();
        switch (refusal.cause) {
            case FormatError::Cause::damaged:
                slot.condition = SlotState::damaged;
                break;
            case FormatError::Cause::newer_version:
                slot.condition = SlotState::newer_version;
                break;
            case FormatError::Cause::missing_data:
                slot.condition = SlotState::missing_data;
                break;
        }
    }
    return slot;
}

std::optional<std::string> try_to_write(const fs::path& file, std::string_view text) {
    try {
        write_durably(file, text);
        return std::nullopt;
    } catch (const std::system_error& error) {
        return error.code().message();
    }
}

}  // namespace

std::string text_of_user_file(const fs::path& file) {
    std::error_code error;
    std::ostringstream text;
    if (file_size(file, error) <= largest_file) text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

std::vector<fs::path> UserFiles::all_files() const {
    std::vector<fs::path> files{folder_ / settings_name};
    for (int slot = 0; slot < slot_count; ++slot) files.insert(files.end(), {backup_of(file_of(slot)), file_of(slot)});
    return files;
}

fs::path UserFiles::file_of(int slot) const {
    return folder_ / (slot == autosave_slot ? "autosave.json" : "slot" + std::to_string(slot) + ".json");
}

Slot UserFiles::read(const Content& content, int slot) const {
    Slot found = read_save(content, file_of(slot));
    if (found.condition == SlotState::damaged) found.state = read_save(content, backup_of(file_of(slot))).state;
    return found;
}

std::optional<int> UserFiles::latest_slot(const Content& content) const {
    std::optional<int> latest;
    fs::file_time_type latest_time;
    for (int slot = 0; slot < slot_count; ++slot) {
        const Slot found = read(content, slot);
        if (found.condition == SlotState::empty || (latest && found.written < latest_time)) continue;
        latest = slot;
        latest_time = found.written;
    }
    return latest;
}

std::optional<std::string> UserFiles::write(const Content& content, int slot, const GameState& state) const {
    const fs::path file = file_of(slot);
    const Slot old = read_save(content, file);
    if (old.condition == SlotState::newer_version)
        return "the save in this slot comes from a newer version of the game";
    // A damaged file must not push out the good backup behind it.
    if (old.condition != SlotState::empty && old.condition != SlotState::damaged) {
        if (auto failure = try_to_write(backup_of(file), text_of_user_file(file))) return failure;
    }
    return try_to_write(file, encode_save(content, state));
}

Settings UserFiles::read_settings() const {
    try {
        return decode_settings(text_of_user_file(folder_ / settings_name));
    } catch (const FormatError&) {
        return {};
    }
}

std::optional<std::string> UserFiles::write_settings(const Settings& settings) const {
    const fs::path file = folder_ / settings_name;
    const std::string old = text_of_user_file(file);
    try {
        if (!old.empty()) decode_settings(old);
    } catch (const FormatError&) {
        // What this version cannot read is set aside, not lost.
        if (auto failure = try_to_write(backup_of(file), old)) return failure;
    }
    return try_to_write(file, encode_settings(settings));
}

}  // namespace glimmerdeep
