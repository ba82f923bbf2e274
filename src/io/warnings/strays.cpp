#include "../kinds/map.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "warnings.hpp"

namespace glimmerdeep::loading {
namespace {

void warn_of(const fs::path& path, const std::string& message, Reader& reader) {
    reader.problems.warn({&reader.files.keep(Source{path})}, message);
}

void warn_of_root(const fs::path& root, Reader& reader) {
    std::vector<std::string_view> expected{"assets", "rules.json", "game.json"};
    for (const auto& [folder, names] : reader.names_by_folder) expected.push_back(folder);
    std::error_code ignored;
    if (fs::is_directory(root / "data", ignored)) {
        return warn_of(root / "data", "this is not read; move what it holds up one folder", reader);
    }
    bool has_data = false;
    for (const fs::directory_entry& entry : fs::directory_iterator(root, ignored)) {
        const std::string name = entry.path().filename().string();
        const auto meant = closest_word(name, expected);
        has_data |= meant.has_value();
        if (!meant || *meant == name || fs::exists(root / *meant, ignored)) continue;
        if (entry.is_directory(ignored) == !meant->ends_with(".json")) {
            warn_of(entry.path(), "this is not read; did you mean " + in_quotes(*meant) + "?", reader);
        }
    }
    if (!has_data && !fs::is_empty(root, ignored)) {
        warn_of(root, "nothing here is read; name the folder that holds enemies/, maps/ and the like", reader);
    }
}

/// Files that an editor gave another ending, unless they are the source of one that is read.
void warn_of_data_files(const fs::path& folder, Names& names, Reader& reader) {
    for (const fs::directory_entry& file : files_under(folder)) {
        const std::string extension = extension_of(file);
        const bool is_renamed = extension == ".txt" && is_map_file(file.path().stem());
        if (!is_renamed && !is_one_of(extension, ".tmx .jsonc .json5 .yaml .yml")) continue;
        const std::string id = (is_renamed ? file.path().stem() : file.path()).stem().string();
        const std::optional<int> twin = names.find(id);
        if (twin && names[*twin].source && is_under(names[*twin].source->path, folder)) continue;
        warn_of(
            file,
            extension == ".tmx" ? std::string(xml_advice) : "this is not read; save it as " + in_quotes(id + ".json"),
            reader);
    }
}

/// Files with one of these endings that have no asset of their name beside them.
void warn_of_assets(AssetKind kind, std::string_view extensions, std::string_view advice, Reader& reader) {
    const AssetFiles& assets = reader.files.assets(kind);
    for (const std::string_view extension : split_words(extensions)) {
        for (const auto& [name, file] : reader.files.assets({kind.folder, extension})) {
            const fs::path wanted = fs::path(file).replace_extension(kind.extension);
            if (const auto twin = assets.find(name); twin != assets.end() && twin->second == wanted) continue;
            warn_of(file, "this is not read; " + std::string(advice) + " " + in_quotes(wanted.filename().string()),
                    reader);
        }
    }
}

}  // namespace

void warn_of_strays(Reader& reader) {
    for (const fs::path& root : data_roots(reader.files.folders())) {
        warn_of_root(root, reader);
        for (auto& [folder, names] : reader.names_by_folder) warn_of_data_files(root / folder, names, reader);
    }
    for (const Asset& kind : picture_kinds) {
        warn_of_assets(kind, ".PNG .jpg .jpeg .gif .bmp .webp", "save it as", reader);
        warn_of_assets(kind, ".json", "a layout must lie beside its picture,", reader);
    }
    for (const Asset& kind : {music, sounds}) warn_of_assets(kind, ".OGG .wav .mp3 .flac .opus", "save it as", reader);
}

}  // namespace glimmerdeep::loading
