#include "glimmerdeep/io/watcher.hpp"

#include <utility>

#include "fields/fields.hpp"
#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep {
namespace {

std::uint64_t fingerprint_of(const DataFolders& folders) {
    std::uint64_t fingerprint = 0;
    const auto mix_in = [&](std::uint64_t number) { fingerprint = Random{fingerprint ^ number}.next(); };
    std::vector<std::filesystem::path> roots = loading::data_roots(folders);
    roots.push_back(folders.game / "assets");
    for (const std::filesystem::path& root : roots) {
        for (const std::filesystem::directory_entry& file : loading::files_under(root)) {
            if (!loading::is_one_of(loading::extension_of(file.path()), ".json .png .ogg .tmj .tsj .tj .bdf")) continue;
            std::error_code ignored;
            mix_in(std::hash<std::filesystem::path::string_type>{}(file.path().native()));
            mix_in(file.file_size(ignored));
            mix_in(file.last_write_time(ignored).time_since_epoch().count());
        }
    }
    return fingerprint;
}

}  // namespace

Watcher::Watcher(DataFolders folders) : folders_(std::move(folders)), fingerprint_(fingerprint_of(folders_)) {}

bool Watcher::changed() {
    const std::uint64_t now = fingerprint_of(folders_);
    return std::exchange(fingerprint_, now) != now;
}

}  // namespace glimmerdeep
