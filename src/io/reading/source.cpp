#include "source.hpp"

#include <fstream>

#include <fmt/core.h>

#include "utf8.hpp"

namespace glimmerdeep::loading {

std::optional<std::string> read_bytes(const std::filesystem::path& path, std::size_t size) {
    std::filebuf file;
    file.pubsetbuf(nullptr, 0);  // It is read in one piece, so a buffer would only cost time.
    if (!file.open(path, std::ios::in | std::ios::binary)) return std::nullopt;
    std::string bytes(size, '\0');
    try {
        bytes.resize(file.sgetn(bytes.data(), static_cast<std::streamsize>(size)));
    } catch (const std::ios::failure&) {
        return std::nullopt;
    }
    return bytes;
}

FileText read_text(const std::filesystem::path& path, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = file_size(path, error);
    if (error) return {.fault = "cannot read this file: " + error.message()};
    if (size > limit) return {.fault = fmt::format("this file is larger than the limit of {} MiB", limit / mebibyte)};
    std::optional<std::string> text = read_bytes(path, size);
    if (!text) return {.fault = "cannot open this file; check its permissions"};
    if (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
    return {std::move(*text)};
}

}  // namespace glimmerdeep::loading
