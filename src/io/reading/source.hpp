// Where something was written. A file's text is not kept: a message about it reads it again.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "limits.hpp"

namespace glimmerdeep::loading {

struct Source {
    std::filesystem::path path;
    std::string given;     ///< Its text, if that comes from no file.
    bool is_read = false;  ///< As text, so that a message can quote it.
};

struct Place {
    const Source* source = nullptr;
    std::uint32_t offset = 0;
};

struct FileText {
    std::string text;   ///< Without a byte order mark.
    std::string fault;  ///< Why there is none.
};
FileText read_text(const std::filesystem::path& path, std::size_t limit);

/// Up to `size` bytes from the start of a file. Empty if it cannot be opened.
std::optional<std::string> read_bytes(const std::filesystem::path& path, std::size_t size);

}  // namespace glimmerdeep::loading
