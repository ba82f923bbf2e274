#include "glimmerdeep/io/watcher.hpp"

#include <utility>

#include "fields/fields.hpp"
#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {
namespace {

std::uint64_t fingerprint_of(const DataFolders& folders) {
    std::uint64_t fingerprint = 0;
    const auto add = [&](const std::filesystem::directory_entry& file) {
        if (!loading::is_one_of(loading::extension_of(file.path()), ".png .json .ogg .tmj .tsj .tj .bdf")) return true;
        const auto mixed = [](std::uint64_t a, std::uint64_t b) { return Random{a}.next() ^ b; };
        std::error_code ignored;
        const std::uint64_t name = std::hash<std::filesystem::path::string_type>{}(file.path().native());
        const std::uint64_t time = file.last_write_time(ignored).time_since_epoch().count();
        // A sum, so that the order of the files does not matter.
        fingerprint += Random{mixed(mixed(name, time), file.file_size(ignored))}.next();
        return true;
    };
    for (const std::filesystem::path& root : loading::data_roots(folders)) loading::visit_files(root, add);
    loading::visit_files(folders.game / "assets", add);
    return fingerprint;
}

}  // namespace

Watcher::Watcher(DataFolders folders) : folders_(std::move(folders)), fingerprint_(fingerprint_of(folders_)) {}

bool Watcher::changed() {
    const std::uint64_t now = fingerprint_of(folders_);
    return std::exchange(fingerprint_, now) != now;
}

}  // namespace glimmerdeep
