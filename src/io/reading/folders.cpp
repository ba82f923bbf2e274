#include "folders.hpp"

#include <algorithm>

#include "glimmerdeep/io/spelling.hpp"

namespace glimmerdeep {
namespace loading {
namespace {

bool is_litter(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name.ends_with('~') ||
           name == "__MACOSX";
}

}  // namespace

bool is_under(const fs::path& path, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(path, folder).in2 == folder.end();
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::vector<fs::path> data_roots(const DataFolders& folders) {
    std::vector<fs::path> roots{folders.game / "data"};
    roots.insert(roots.end(), folders.layers.begin(), folders.layers.end());
    return roots;
}

std::vector<fs::path> asset_roots(const DataFolders& folders) {
    std::vector<fs::path> roots{folders.game / "assets"};
    for (const fs::path& layer : folders.layers) roots.push_back(layer / "assets");
    return roots;
}

void visit_files(const fs::path& folder, const std::function<bool(const fs::directory_entry&)>& visit) {
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (is_litter(entry->path())) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored) && !visit(*entry)) {
            return;
        }
    }
}

std::vector<fs::directory_entry> files_under(const fs::path& folder) {
    std::vector<fs::directory_entry> files;
    visit_files(folder, [&](const fs::directory_entry& file) {
        files.push_back(file);
        return true;
    });
    std::ranges::sort(files, {}, [](const fs::directory_entry& file) -> auto& { return file.path().native(); });
    return files;
}

std::string extension_of(const fs::path& path) {
    std::string extension = path.extension().string();
    std::ranges::transform(extension, extension.begin(), lowered);
    return extension;
}

bool stays_inside(const DataFolders& folders, const fs::path& path) {
    // The game's own files are trusted, and most paths are theirs: that takes no look at the disk.
    const fs::path plain = path.lexically_normal();
    if (is_under(plain, folders.game / "assets") || is_under(plain, folders.game / "data")) return true;
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    const auto holds = [&](const fs::path& root) { return is_under(real, fs::canonical(root, error)); };
    return !error && (holds(folders.game) || std::ranges::any_of(folders.layers, holds));
}

}  // namespace loading

std::optional<std::filesystem::path> DataFolders::find_asset(std::string_view name) const {
    const std::filesystem::path inside = std::filesystem::path(name).lexically_normal();
    if (inside.empty() || inside.has_root_path() || *inside.begin() == "..") return std::nullopt;
    std::vector<std::filesystem::path> roots = loading::asset_roots(*this);
    std::ranges::reverse(roots);
    for (const std::filesystem::path& root : roots) {
        std::filesystem::path file = root / inside;
        if (loading::is_file(file) && loading::stays_inside(*this, file)) return file;
    }
    return std::nullopt;
}

}  // namespace glimmerdeep
