#include "glimmerdeep/io/user_files.hpp"

#include "glimmerdeep/io/folder_writer.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "reading/source.hpp"

namespace glimmerdeep {
namespace {

namespace fs = std::filesystem;

constexpr const char* settings_name = "settings.json";

fs::path backup_of(fs::path file) { return file += ".bak"; }

/// Throws FormatError.
std::string text_of(const fs::path& file) {
    auto [text, fault] = loading::read_text(file, loading::save_file_limit);
    if (!fault.empty()) throw FormatError(FormatError::Cause::damaged, fault);
    return std::move(text);
}

Slot read_save(const Content& content, const fs::path& file) {
    std::error_code error;
    Slot slot{.written = last_write_time(file, error)};
    if (error) return slot;
    try {
        slot.state = decode_save(content, text_of(file));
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

/// Runs `write(writer, old text)` as the only writer of the file's folder. On failure it gives the cause.
std::optional<std::string> try_to_write(const fs::path& file, auto write) {
    try {
        const FolderWriter writer(absolute(file).parent_path());
        // A file that cannot be read now may be whole, so it must not be replaced.
        const auto [old_text, fault] = loading::read_text(file, loading::save_file_limit);
        if (!fault.empty() && exists(file)) return file.filename().string() + ": " + fault;
        write(writer, old_text);
        return std::nullopt;
    } catch (const std::system_error& error) {
        return error.code().message();
    } catch (const FormatError& refusal) {
        return refusal.what();
    }
}

std::optional<std::string> write_save(const Content& content, const fs::path& file, const GameState& state) {
    const std::string text = encode_save(content, state);
    if (text.size() > loading::save_file_limit) return "the save would be too large to open again";
    return try_to_write(file, [&](const FolderWriter& writer, const std::string& old_text) {
        const SlotState old = read_save(content, file).condition;
        if (old == SlotState::newer_version) {
            throw FormatError(FormatError::Cause::newer_version,
                              "the save in this slot comes from a newer version of the game");
        }
        // A damaged file must not push out the good backup behind it.
        if (old != SlotState::empty && old != SlotState::damaged) writer.write(backup_of(file.filename()), old_text);
        writer.write(file.filename(), text);
    });
}

}  // namespace

std::vector<fs::path> UserFiles::all_files() const {
    std::vector<fs::path> files{folder_ / settings_name};
    for (int slot = 0; slot < slot_count; ++slot) files.insert(files.end(), {backup_of(file_of(slot)), file_of(slot)});
    return files;
}

fs::path UserFiles::file_of(int slot) const {
    return folder_ / (slot == autosave_slot ? "autosave.json" : "slot" + std::to_string(slot) + ".json");
}

Slot UserFiles::read(const Content& content, int slot) const {
    wait();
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
    wait();
    return write_save(content, file_of(slot), state);
}

void UserFiles::write_in_background(const Content& content, int slot, GameState state) {
    wait();
    writing_ = std::async(std::launch::async, write_save, std::cref(content), file_of(slot), std::move(state));
}

void UserFiles::wait() const {
    if (writing_.valid()) writing_.wait();
}

std::optional<std::string> UserFiles::take_failure() {
    const bool has_ended = writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return has_ended ? writing_.get() : std::nullopt;
}

Settings UserFiles::read_settings() const {
    try {
        return decode_settings(text_of(folder_ / settings_name));
    } catch (const FormatError&) {
        return {};
    }
}

std::optional<std::string> UserFiles::write_settings(const Settings& before, const Settings& settings) const {
    return try_to_write(folder_ / settings_name, [&](const FolderWriter& writer, const std::string& old_text) {
        std::string text = encode_settings(settings);
        try {
            if (!old_text.empty()) text = amend_settings(old_text, before, settings);
        } catch (const FormatError&) {
            // What this version cannot read is set aside, not lost.
            writer.write(backup_of(settings_name), old_text);
        }
        writer.write(settings_name, text);
    });
}

}  // namespace glimmerdeep
