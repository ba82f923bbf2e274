// The files of one load: it lists and reads them, reports what stands in the way, and holds them all to their limits.
#pragma once

#include <deque>

#include "folders.hpp"
#include "json.hpp"

namespace glimmerdeep::loading {

constexpr std::string_view xml_advice =
    "this is XML, and only JSON is read; in Tiled, choose File > Save As and a JSON format";

/// A folder under assets/, and what its files are.
struct AssetKind {
    std::string_view folder;
    std::string_view extension;
};

using AssetFiles = std::map<std::string, fs::path, std::less<>>;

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
    /// Of all the text that was read, in its order, which decides each row's index and which mod wins.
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
    void refuse_total(const fs::path& path, const std::string& limit);

    DataFolders folders_;
    Problems& problems_;
    bool confined_ = true;
    std::deque<Source> sources_;
    std::deque<Json> trees_;
    std::vector<std::unique_ptr<JsonDocument>> documents_;
    JsonStore store_;
    std::uint32_t hash_ = 0;
    int files_listed_ = 0;
    std::size_t bytes_read_ = 0;
    int values_read_ = 0;
    std::map<std::string, std::map<std::string, AssetFiles>> assets_;  // By folder and extension.
};

}  // namespace glimmerdeep::loading
