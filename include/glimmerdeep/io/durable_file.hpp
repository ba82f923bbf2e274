#pragma once

#include <filesystem>
#include <string_view>

namespace glimmerdeep {

/// Writes a temporary file, syncs it and renames it, so a crash or a full disk leaves the old file whole.
/// Makes the folder if need be. Throws std::system_error.
void write_durably(const std::filesystem::path& file, std::string_view text);

}  // namespace glimmerdeep
