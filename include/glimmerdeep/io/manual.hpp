// What the loader's field tables say about themselves, in the forms that editors and people read.
#pragma once

#include <map>
#include <string>

namespace glimmerdeep {

/// A JSON Schema (draft 7) for each kind of file, by its folder or stem: "enemies", "rules".
std::map<std::string, std::string> json_schemas();
/// Settings that tie the files of a folder to the schemas in `schema_folder`, which is like "schemas/".
std::string vscode_settings(const std::string& schema_folder);
/// The classes of map objects with their properties, as Tiled's object types.
std::string tiled_object_types();
/// A Tiled project that uses those from schemas/. A mod's assets lie beside its maps, and the game's a folder up.
std::string tiled_project(bool for_mod);
/// Every key, in Markdown.
std::string reference_page();

}  // namespace glimmerdeep
