// The least game that loads, in a folder of its own, so that the loader's tests do not depend on the shipped data.
#pragma once

#include "glimmerdeep/io/load.hpp"
#include "support/sandbox.hpp"

namespace glimmerdeep::test {

using Lines = std::vector<std::string>;

/// It has the character "hero", the map "room", the item "potion", the elements "fire" and "ice" and the status
/// "poison". Tests write their own files into `mod`, its one layer.
struct TinyGame {
    TinyGame();

    TempFolder game;
    TempFolder mod;
    DataFolders folders{game.path(), {mod.path()}};

    /// Throws if there is an error.
    Content load() const;
    /// Each like "imp.json:1:2: unknown key ...".
    Lines errors() const;
    Lines warnings() const;
    /// The messages alone, one a line, once the mod has this file.
    std::string errors_with(const std::filesystem::path& name, std::string_view text) const;
};

void write_picture(const std::filesystem::path& file, Point size);

/// A Tiled object. `properties` is like {{"map", R"("room")"}}; `extra` is more members, such as its place.
std::string map_object(std::string_view type, std::string_view name, std::string_view extra,
                       const std::vector<std::pair<std::string, std::string>>& properties = {});
/// A map of 10 by 10 tiles with a start spawn at (48, 48), these objects too, and `extra` members.
std::string map_with(const Lines& objects, std::string_view extra = "");

}  // namespace glimmerdeep::test
