#include "files.hpp"

#include <algorithm>

#include "glimmerdeep/io/hash.hpp"

namespace glimmerdeep {
namespace loading {
namespace {

/// By their spelling alone.
bool is_under(const fs::path& path, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(path, folder).in2 == folder.end();
}

bool is_litter(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name.ends_with('~') ||
           name == "__MACOSX";
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// What follows the last "assets/" of a path.
std::string asset_name_in(const fs::path& path) {
    constexpr std::string_view marker = "/assets/";
    const std::string text = "/" + path.generic_string();
    const std::size_t at = text.rfind(marker);
    return at == std::string::npos ? "" : text.substr(at + marker.size());
}

}  // namespace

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

void visit_files(const fs::path& folder, const std::function<void(const fs::directory_entry&)>& visit) {
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (is_litter(entry->path())) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            visit(*entry);
        }
    }
}

std::vector<fs::directory_entry> files_under(const fs::path& folder) {
    std::vector<fs::directory_entry> files;
    visit_files(folder, [&](const fs::directory_entry& file) { files.push_back(file); });
    std::ranges::sort(files, {}, [](const fs::directory_entry& file) -> auto& { return file.path().native(); });
    return files;
}

std::string extension_of(const fs::path& path) { return folded(path.extension().string()); }

bool stays_inside(const DataFolders& folders, const fs::path& path) {
    // The game's own files are trusted, and most paths are theirs: that takes no look at the disk.
    const fs::path plain = path.lexically_normal();
    if (is_under(plain, folders.game / "assets") || is_under(plain, folders.game / "data")) return true;
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    const auto holds = [&](const fs::path& root) { return is_under(real, fs::canonical(root, error)); };
    return !error && (holds(folders.game) || std::ranges::any_of(folders.layers, holds));
}

bool Files::is_present(const fs::path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) return false;
    return allows(path) ||
           problems_.error({&keep(Source{path})}, "this links to a place outside the game and its mods");
}

std::vector<fs::path> Files::list(const fs::path& folder) {
    std::vector<fs::path> paths;
    if (!is_present(folder)) return paths;
    visit_files(folder, [&](const fs::directory_entry& file) {
        std::error_code ignored;
        const bool is_allowed = !file.is_symlink(ignored) || is_present(file.path());
        if (is_allowed && file.is_regular_file(ignored)) paths.push_back(file.path());
    });
    std::ranges::sort(paths, {}, [](const fs::path& path) -> auto& { return path.native(); });
    return paths;
}

std::optional<std::string> Files::text_of(Source& source, std::size_t limit) {
    auto [text, fault] = read_text(source.path, limit);
    // A sum, so that the order of the files does not matter.
    if (!source.is_read) hash_ += hash_of(text, hash_of(source.path.filename().string()));
    source.is_read = fault.empty();
    if (text.starts_with('<')) fault = xml_advice;
    if (fault.empty()) return std::move(text);
    problems_.error({&source}, std::move(fault));
    return std::nullopt;
}

std::unique_ptr<JsonDocument> Files::parse(std::string text, const Source& source) {
    std::unique_ptr<JsonDocument> document = parse_json(std::move(text), {&source}, problems_);
    if (!document || document->root.is(Json::Type::object)) return document;
    problems_.error(document->root.place(), "a file holds one object in { }, not " + document->root.shown());
    return nullptr;
}

std::unique_ptr<JsonDocument> Files::read(Source& source, std::size_t limit) {
    std::optional<std::string> text = text_of(source, limit);
    return text ? parse(std::move(*text), source) : nullptr;
}

Json* Files::keep(std::unique_ptr<JsonDocument> document) {
    return document ? &documents_.emplace_back(std::move(document))->root : nullptr;
}

std::optional<fs::path> Files::resolve(const Json& path_text) {
    std::string written(path_text.text());
    std::ranges::replace(written, '\\', '/');
    const fs::path literal = (path_text.place().source->path.parent_path() / written).lexically_normal();
    const bool is_shipped = is_under(literal, folders_.game / "assets");
    const bool allowed = is_shipped || allows(literal);
    if (allowed && (!is_shipped || folders_.layers.empty()) && is_file(literal)) return literal;
    // A path into assets/ is found in any layer, so a mod's maps work wherever the game is installed.
    if (auto asset = folders_.find_asset(asset_name_in(literal))) return asset;
    problems_.error(path_text.place(), allowed ? "there is no file " + shown_path(literal)
                                               : path_text.shown() + " is outside the game and its mods; copy it in");
    return std::nullopt;
}

const AssetFiles& Files::assets(AssetKind kind) {
    const auto [entry, is_new] = assets_.try_emplace(std::string(kind.folder));
    auto& by_extension = entry->second;
    for (const fs::path& root : is_new ? asset_roots(folders_) : std::vector<fs::path>{}) {
        const fs::path folder = root / kind.folder;
        const std::size_t prefix = folder.generic_string().size() + 1;
        for (fs::path& file : list(folder)) {
            const std::string name = file.generic_string().substr(prefix);
            const std::size_t dot = std::min(name.rfind('.'), name.size());
            by_extension[name.substr(dot)][name.substr(0, dot)] = std::move(file);
        }
    }
    return by_extension[std::string(kind.extension)];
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
