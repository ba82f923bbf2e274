// A bitmap font that renders UTF-8 as white pictures. GNU Unifont supplies the glyphs that it lacks.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "glimmerdeep/platform/image.hpp"

namespace glimmerdeep {

class Font {
public:
    /// Throws std::runtime_error if the file is no font.
    explicit Font(const std::filesystem::path& file);
    ~Font();

    /// Room above and below the line in a rendered picture, for taller glyphs of other scripts.
    static constexpr int overhang = 6;

    /// Valid until the next call.
    const Image& render(std::string_view text);
    int width(std::string_view text);
    /// Breaks at spaces and newlines, and inside a word only if it is wider than a line.
    std::vector<std::string> wrap(std::string_view text, int line_width);
    /// Cut short with an ellipsis if it is too wide.
    std::string fit(std::string_view text, int line_width);

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
};

int count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, int count);

}  // namespace glimmerdeep
