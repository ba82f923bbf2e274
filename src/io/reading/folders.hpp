// Where the game and its mods keep their files, and which of those count.
#pragma once

#include <functional>

#include "glimmerdeep/io/load.hpp"

namespace glimmerdeep::loading {

namespace fs = std::filesystem;

/// The game's data folder, and then each layer.
std::vector<fs::path> data_roots(const DataFolders& folders);
std::vector<fs::path> asset_roots(const DataFolders& folders);
/// Everything under `folder` but hidden files and editors' litter, in no order, until `visit` gives false.
void visit_files(const fs::path& folder, const std::function<bool(const fs::directory_entry&)>& visit);
/// The same, in the order of their names.
std::vector<fs::directory_entry> files_under(const fs::path& folder);
/// In lower case, with its dot.
std::string extension_of(const fs::path& path);
bool is_file(const fs::path& path);
/// By their spelling alone.
bool is_under(const fs::path& path, const fs::path& folder);
/// Whether `path`, with every link followed, is in the game's folder or a layer.
bool stays_inside(const DataFolders& folders, const fs::path& path);

}  // namespace glimmerdeep::loading
