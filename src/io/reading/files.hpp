// The loader's only door to the disk: it lists folders, keeps what it has read, and keeps mods inside their folders.
#pragma once

#include <deque>
#include <functional>

#include "glimmerdeep/core/geometry.hpp"
#include "glimmerdeep/core/limits.hpp"
#include "json.hpp"

namespace glimmerdeep::loading {

namespace fs = std::filesystem;

constexpr std::size_t mebibyte = 1 << 20;
constexpr std::size_t data_file_limit = mebibyte;
constexpr std::size_t map_file_limit = 64 * mebibyte;

constexpr std::string_view xml_advice =
    "this is XML, and only JSON is read; in Tiled, choose File > Save As and a JSON format";

/// A folder under assets/, and what its files are.
struct AssetKind {
    std::string_view folder;
    std::string_view extension;
};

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
/// From its header; empty if it is no PNG.
std::optional<Point> png_size(const fs::path& path);
/// Why a file of this `png_size` cannot be used: "is not a PNG picture". Empty if it can.
std::string picture_fault(std::optional<Point> size);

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
    /// A file's text. Null, with the cause reported, if it cannot be read.
    const Source* open(const fs::path& path, std::size_t limit);
    /// The object in a file. Empty, with the cause reported, if it holds anything else.
    std::optional<Json> parse(const Source& source);
    /// Both, and keeps the tree.
    Json* read(const fs::path& path, std::size_t limit = data_file_limit);
    /// Keeps text that comes from no file, or stands for a file that is not read.
    const Source& keep(Source source) { return sources_.emplace_back(std::move(source)); }
    Json& keep(Json tree) { return trees_.emplace_back(std::move(tree)); }
    /// The file that a path inside a Tiled file means. Reports one that is missing or out of bounds.
    std::optional<fs::path> resolve(const Json& path_text);

    /// Name to file, with the layers' files in place of the game's.
    const std::map<std::string, fs::path, std::less<>>& assets(AssetKind kind);

private:
    bool allows(const fs::path& path) const { return !confined_ || stays_inside(folders_, path); }

    DataFolders folders_;
    Problems& problems_;
    bool confined_ = true;
    std::deque<Source> sources_;
    std::deque<Json> trees_;
    std::map<std::string, std::map<std::string, fs::path, std::less<>>> assets_;
};

}  // namespace glimmerdeep::loading
