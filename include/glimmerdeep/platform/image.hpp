// A picture in memory, ready to be drawn quickly.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "glimmerdeep/core/geometry.hpp"

namespace glimmerdeep {

/// 0xAARRGGBB, with the colour already multiplied by alpha.
using Pixel = std::uint32_t;

class Image {
public:
    Image() = default;
    Image(Point size, std::vector<Pixel> pixels);

    static std::optional<Image> load(const std::filesystem::path& file);
    /// Throws std::runtime_error with the cause.
    void save_png(const std::filesystem::path& file) const;

    Point size() const { return size_; }
    Rect bounds() const { return {0, 0, size_.x, size_.y}; }
    const Pixel* row(int y) const { return pixels_.data() + static_cast<std::ptrdiff_t>(y) * size_.x; }
    /// For each pixel, how many from it onward are alike in being clear, solid or translucent. Drawing skips or
    /// copies whole runs.
    const std::uint8_t* runs(int y) const { return runs_.data() + static_cast<std::ptrdiff_t>(y) * size_.x; }
    /// The smallest box, relative to `area`, round everything visible in it.
    Rect visible_part(const Rect& area) const;

private:
    Point size_;
    std::vector<Pixel> pixels_;
    std::vector<std::uint8_t> runs_;
};

}  // namespace glimmerdeep
