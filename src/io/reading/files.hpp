// The loader's only door to the disk: it lists folders, reads files, and keeps mods inside their folders.
#pragma once

#include <deque>
#include <functional>

#include "json.hpp"

namespace glimmerdeep::loading {

namespace fs = std::filesystem;

constexpr std::string_view xml_advice =
    "this is XML, and only JSON is read; in Tiled, choose File > Save As and a JSON format";

/// A folder under assets/, and what its files are.
struct AssetKind {
    std::string_view folder;
    std::string_view extension;
};

using AssetFiles = std::map<std::string, fs::path, std::less<>>;

/// The game's data folder, and then each layer.
std::vector<fs::path> data_roots(const DataFolders& folders);
std::vector<fs::path> asset_roots(const DataFolders& folders);
/// Everything under `folder` but hidden files and editors' litter, in no order.
void visit_files(const fs::path& folder, const std::function<void(const fs::directory_entry&)>& visit);
/// The same, in the order of their names.
std::vector<fs::directory_entry> files_under(const fs::path& folder);
/// In lower case, with its dot.
std::string extension_of(const fs::path& path);
/// Whether `path`, with every link followed, is in the game's folder or a layer.
bool stays_inside(const DataFolders& folders, const fs::path& path);

class Files {
public:
    Files(DataFolders folders, Problems& problems) : folders_(std::move(folders)), problems_(problems) {}

    const DataFolders& folders() const { return folders_; }
    /// For a file that the user names: it may refer to files anywhere.
    void lift_confinement() { confined_ = false; }

    /// Whether there is something at `path`. A link to somewhere outside is reported, and is nothing.
    bool is_present(const fs::path& path);
    /// The files under `folder`. One that links to somewhere outside is reported and left out.
    std::vector<fs::path> list(const fs::path& folder);
    /// Empty, with the cause reported, if it cannot be read.
    std::optional<std::string> text_of(Source& source, std::size_t limit);
    /// The object that a file's text holds. Null, with the cause reported, if it holds anything else.
    std::unique_ptr<JsonDocument> parse(std::string text, const Source& source);
    /// Both.
    std::unique_ptr<JsonDocument> read(Source& source, std::size_t limit = data_file_limit);
    /// Of all the text that was read.
    std::uint32_t hash() const { return hash_; }

    // These keep something until the load ends.
    Source& keep(Source source) { return sources_.emplace_back(std::move(source)); }
    Json& keep(Json tree) { return trees_.emplace_back(tree); }
    /// Null for null.
    Json* keep(std::unique_ptr<JsonDocument> document);
    JsonStore& store() { return store_; }

    /// The file that a path inside a Tiled file means. Reports one that is missing or out of bounds.
    std::optional<fs::path> resolve(const Json& path_text);

    /// Name to file, with the layers' files in place of the game's.
    const AssetFiles& assets(AssetKind kind);

private:
    bool allows(const fs::path& path) const { return !confined_ || stays_inside(folders_, path); }

    DataFolders folders_;
    Problems& problems_;
    bool confined_ = true;
    std::deque<Source> sources_;
    std::deque<Json> trees_;
    std::vector<std::unique_ptr<JsonDocument>> documents_;
    JsonStore store_;
    std::uint32_t hash_ = 0;
    std::map<std::string, std::map<std::string, AssetFiles>> assets_;  // By folder and extension.
};

}  // namespace glimmerdeep::loading
