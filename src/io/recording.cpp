#include "glimmerdeep/io/recording.hpp"

#include <map>
#include <random>

#include <fmt/chrono.h>

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/io/user_files.hpp"
#include "player_json.hpp"
#include "reading/source.hpp"

namespace glimmerdeep {
namespace {

using Line = nlohmann::json;

constexpr int recording_version = 2;
constexpr std::size_t recordings_kept = 10;
constexpr std::int64_t longest_recording = std::int64_t{100} * 3600 * ticks_per_second;

/// Each time is read once, because another copy of the game may be changing them.
std::vector<std::filesystem::path> oldest_first(const std::vector<std::filesystem::path>& files) {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path> by_time;
    std::error_code ignored;
    for (const std::filesystem::path& file : files) {
        if (is_regular_file(file, ignored)) by_time.emplace(last_write_time(file, ignored), file);
    }
    std::vector<std::filesystem::path> sorted;
    sorted.reserve(by_time.size());
    for (const auto& [time, file] : by_time) sorted.push_back(file);
    return sorted;
}

void forget_old_recordings(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().filename().string().starts_with("run-") && entry.path().extension() == ".jsonl")
            files.push_back(entry);
    }
    files = oldest_first(files);
    for (std::size_t index = 0; index + recordings_kept <= files.size(); ++index) remove(files[index], ignored);
}

Line line_of(const InputRun& run) {
    const InputFrame& input = run.input;
    Line line{{"ticks", run.ticks}};
    if (input.held.bits != 0) line["held"] = input.held.bits;
    if (input.pressed.bits != 0) line["pressed"] = input.pressed.bits;
    if (input.mouse) line["mouse"] = {input.mouse->x, input.mouse->y};
    if (input.clicked) line["clicked"] = true;
    if (input.scroll != 0) line["scroll"] = input.scroll;
    if (input.control) line[input.control->on_pad ? "pad" : "key"] = input.control->number;
    return line;
}

std::uint32_t hash_from(const Line& value) { return bounded<std::uint32_t>(value, 0, UINT32_MAX); }

InputRun run_from(const Line& line) {
    const auto field = [&](const char* key, int least, int most) {
        return line.contains(key) ? bounded(line[key], least, most) : 0;
    };
    const auto buttons_at = [&](const char* key) {
        return Buttons{static_cast<std::uint16_t>(field(key, 0, (1 << button_count) - 1))};
    };
    InputFrame input{.held = buttons_at("held"),
                     .pressed = buttons_at("pressed"),
                     .clicked = line.value("clicked", false),
                     .scroll = field("scroll", -1, 1)};
    if (line.contains("mouse"))
        input.mouse =
            Point{bounded(line["mouse"].at(0), -99'999, 99'999), bounded(line["mouse"].at(1), -99'999, 99'999)};
    for (const bool on_pad : {false, true}) {
        if (const char* key = on_pad ? "pad" : "key"; line.contains(key))
            input.control = Control{on_pad, field(key, 0, Control::highest_number)};
    }
    return {input, bounded(line.at("ticks"), 1, INT32_MAX)};
}

Recording header_from(const Line& line) {
    if (line.at("recording") != recording_version)
        throw std::runtime_error("it was recorded by another version of the game");
    Recording recording{{bounded<std::uint64_t>(line.at("seed"), 0, UINT64_MAX), line.at("map"), line.at("battle"),
                         line.at("party"), line.at("flags")},
                        hash_from(line.at("data_hash"))};
    line.at("user_files").get_to(recording.user_files);
    std::vector<std::filesystem::path> names = UserFiles("").all_files();
    for (const auto& [name, text] : recording.user_files) {
        if (std::erase(names, std::filesystem::path(name)) == 0)
            throw std::runtime_error("it holds a file that is no save or settings, or holds one twice");
    }
    return recording;
}

}  // namespace

Recording read_recording(const std::filesystem::path& file) {
    const auto [text, unreadable] = loading::read_text(file, loading::recording_file_limit);
    if (!unreadable.empty()) throw std::runtime_error(file.string() + ": " + unreadable);
    std::string_view rest = text;
    const auto take_line = [&] {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        return line;
    };
    Recording recording;
    int number = 1;
    std::int64_t ticks = 0;
    try {
        recording = header_from(parse_player_json(take_line()));
        for (++number; !rest.empty(); ++number) {
            const bool has_newline = rest.find('\n') != std::string_view::npos;
            const std::string_view written = take_line();
            const bool is_cut_by_a_crash = !has_newline && !written.ends_with('}');
            if (is_cut_by_a_crash || written.find_first_not_of(" \t\r") == std::string_view::npos) continue;
            const Line line = parse_player_json(written);
            if (line.contains("state_hash")) {
                recording.state_hash = hash_from(line["state_hash"]);
                continue;
            }
            ticks += recording.inputs.emplace_back(run_from(line)).ticks;
            if (ticks > longest_recording) throw std::runtime_error("it is over 100 hours long");
        }
    } catch (const std::exception& fault) {
        throw std::runtime_error(fmt::format("{}:{}: not a usable recording: {}", file.string(), number, fault.what()));
    }
    return recording;
}

void restore_user_files(const Recording& recording, const std::filesystem::path& folder) {
    auto time = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    for (const auto& [name, text] : recording.user_files) {
        std::ofstream(folder / name, std::ios::binary) << text;
        last_write_time(folder / name, time += std::chrono::seconds(2));
    }
}

Recorder::Recorder(const std::filesystem::path& user_folder, const Launch& launch, std::uint32_t data_hash) {
    const std::filesystem::path folder = user_folder / "replays";
    std::error_code ignored;
    create_directories(folder, ignored);
    forget_old_recordings(folder);
    // Two copies of the game may start in the same second, with the same seed.
    const auto name =
        fmt::format("run-{:%Y%m%d-%H%M%S}-{:08x}.jsonl", fmt::localtime(std::time(nullptr)), std::random_device{}());
    file_.open(folder / name, std::ios::binary);

    Line header{{"recording", recording_version}, {"seed", launch.seed},        {"map", launch.map},
                {"battle", launch.battle},        {"party", launch.party},      {"flags", launch.flags},
                {"data_hash", data_hash},         {"user_files", Line::array()}};
    for (const std::filesystem::path& file : oldest_first(UserFiles(user_folder).all_files())) {
        header["user_files"].push_back(
            Line::array({file.filename().string(), loading::read_text(file, loading::save_file_limit).text}));
    }
    file_ << dump_player_json(header) << std::flush;
}

void Recorder::add(const InputFrame& input) {
    if (input != run_.input || run_.ticks == ticks_per_second) write_run();
    run_ = {input, run_.ticks + 1};
    // A press is written before the game acts on it, so a recording includes the press that crashed it.
    if (input.pressed.bits != 0 || input.clicked) write_run();
}

void Recorder::finish(std::uint32_t state_hash) {
    write_run();
    file_ << Line{{"state_hash", state_hash}} << '\n' << std::flush;
}

void Recorder::write_run() {
    if (run_.ticks > 0) file_ << line_of(run_) << '\n' << std::flush;
    run_.ticks = 0;
}

}  // namespace glimmerdeep
