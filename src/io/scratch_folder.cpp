#include "glimmerdeep/io/scratch_folder.hpp"

#include <random>

namespace glimmerdeep {

ScratchFolder::ScratchFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("glimmerdeep-" + std::to_string(entropy()));
    } while (!create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

}  // namespace glimmerdeep
