#include "files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "glimmerdeep/io/hash.hpp"

namespace glimmerdeep::loading {
namespace {

/// What follows the last "assets/" of a path.
std::string asset_name_in(const fs::path& path) {
    constexpr std::string_view marker = "/assets/";
    const std::string text = "/" + path.generic_string();
    const std::size_t at = text.rfind(marker);
    return at == std::string::npos ? "" : text.substr(at + marker.size());
}

}  // namespace

bool Files::is_present(const fs::path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) return false;
    return allows(path) ||
           problems_.error({&keep(Source{path})}, "this links to a place outside the game and its mods");
}

void Files::refuse_total(const fs::path& path, const std::string& limit) {
    problems_.give_up({&keep(Source{path})}, "with this, the game and its mods have more than " + limit + " in all");
}

std::vector<fs::path> Files::list(const fs::path& folder) {
    std::vector<fs::path> paths;
    if (problems_.has_given_up() || !is_present(folder)) return paths;
    visit_files(folder, [&](const fs::directory_entry& file) {
        std::error_code ignored;
        const bool is_allowed = !file.is_symlink(ignored) || is_present(file.path());
        if (is_allowed && file.is_regular_file(ignored)) paths.push_back(file.path());
        return ++files_listed_ <= file_total_limit;
    });
    if (files_listed_ > file_total_limit) {
        refuse_total(folder, fmt::format("{} files", file_total_limit));
        return {};
    }
    std::ranges::sort(paths, {}, [](const fs::path& path) -> auto& { return path.native(); });
    return paths;
}

std::optional<std::string> Files::text_of(Source& source, std::size_t limit) {
    if (problems_.has_given_up()) return std::nullopt;
    auto [text, fault] = read_text(source.path, limit);
    if (!source.is_read) {
        hash_ = hash_of(text, hash_of(source.path.filename().string(), hash_));
        bytes_read_ += text.size();
    }
    if (bytes_read_ > text_total_limit) {
        refuse_total(source.path, fmt::format("{} MiB of data", text_total_limit / mebibyte));
        return std::nullopt;
    }
    source.is_read = fault.empty();
    if (text.starts_with('<')) fault = xml_advice;
    if (fault.empty()) return std::move(text);
    problems_.error({&source}, std::move(fault));
    return std::nullopt;
}

std::unique_ptr<JsonDocument> Files::parse(std::string text, const Source& source) {
    std::unique_ptr<JsonDocument> document = parse_json(std::move(text), {&source}, problems_);
    if (!document) return nullptr;
    values_read_ += document->value_count;
    if (values_read_ > value_total_limit) {
        refuse_total(source.path, fmt::format("{} values", value_total_limit));
        return nullptr;
    }
    if (document->root.is(Json::Type::object)) return document;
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

}  // namespace glimmerdeep::loading
