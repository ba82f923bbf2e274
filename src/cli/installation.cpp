#include "glimmerdeep/cli/installation.hpp"

#include "glimmerdeep/platform/system.hpp"

namespace glimmerdeep {

std::string_view game_version() { return GLIMMERDEEP_VERSION; }

std::filesystem::path game_folder() {
    // A checkout keeps working after it is moved; a build made elsewhere uses the sources it came from.
    const auto above_build = std::filesystem::weakly_canonical(executable_folder() / "..");
    return exists(above_build / "data" / "game.json") ? above_build : GLIMMERDEEP_SOURCE_DIR;
}

}  // namespace glimmerdeep
