#include "glimmerdeep/cli/installation.hpp"

#include "glimmerdeep/platform/system.hpp"

namespace glimmerdeep {

std::string_view game_version() { return GLIMMERDEEP_VERSION; }

std::filesystem::path game_folder() {
    // An installed game and a checkout both keep working after they are moved. A build made elsewhere uses its sources.
    const auto above = std::filesystem::weakly_canonical(executable_folder() / "..");
    for (const std::filesystem::path& folder : {above / "share" / "glimmerdeep", above}) {
        if (exists(folder / "data" / "game.json")) return folder;
    }
    return GLIMMERDEEP_SOURCE_DIR;
}

}  // namespace glimmerdeep
