#pragma once

#include <filesystem>
#include <string_view>

namespace glimmerdeep {

std::string_view game_version();
/// The folder that holds data/ and assets/, whatever the working directory is.
std::filesystem::path game_folder();

}  // namespace glimmerdeep
