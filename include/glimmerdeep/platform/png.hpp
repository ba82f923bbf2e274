// Pictures from and to PNG files.
#pragma once

#include <filesystem>
#include <optional>

#include "glimmerdeep/platform/canvas.hpp"

namespace glimmerdeep {

/// Nothing if the file is missing, damaged, or too large.
std::optional<Image> load_png(const std::filesystem::path& file);
/// Throws std::runtime_error with the cause.
void save_png(const Canvas& canvas, const std::filesystem::path& file);

}  // namespace glimmerdeep
