#include "png_file.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>
#include <span>
#include <vector>

#include <fmt/core.h>
#include <spng.h>

#include "source.hpp"

namespace glimmerdeep::loading {

std::optional<Point> png_size(const std::filesystem::path& path) {
    constexpr std::size_t header_size = 24;
    const std::string header = read_bytes(path, header_size).value_or("");
    if (header.size() < header_size || !header.starts_with("\x89PNG\r\n\x1A\n")) return {};
    const auto big_endian = [&](std::size_t at) {
        std::uint32_t number = 0;
        for (const char byte : std::span(header).subspan(at, 4)) number = number << 8 | static_cast<std::uint8_t>(byte);
        return static_cast<int>(std::min<std::uint32_t>(number, INT32_MAX));
    };
    return Point{big_endian(16), big_endian(20)};
}

std::string picture_fault(std::optional<Point> size) {
    if (!size) return "is not a PNG picture; save it as one";
    if (is_within_picture_limits(size->x, size->y)) return "";
    return fmt::format("is {}x{} pixels; the limit is {} a side and {} in all", size->x, size->y, picture_limit,
                       picture_area_limit);
}

std::string png_damage(const std::filesystem::path& path) {
    constexpr std::size_t most_bytes_a_pixel = 8;
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), "rb"), std::fclose);
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> codec(spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), spng_ctx_free);
    spng_set_chunk_limits(codec.get(), picture_chunk_limit, picture_chunk_limit);
    spng_set_image_limits(codec.get(), picture_limit, picture_limit);
    spng_set_crc_action(codec.get(), SPNG_CRC_ERROR, SPNG_CRC_ERROR);  // Or damaged transparency is silently dropped.
    spng_set_png_file(codec.get(), file.get());
    spng_ihdr header{};
    int status = spng_get_ihdr(codec.get(), &header);
    std::vector<std::byte> row(header.width * most_bytes_a_pixel);
    if (status == SPNG_OK) status = spng_decode_image(codec.get(), nullptr, 0, SPNG_FMT_RAW, SPNG_DECODE_PROGRESSIVE);
    while (status == SPNG_OK) status = spng_decode_row(codec.get(), row.data(), row.size());
    // The checksum of the last pixels comes only with the chunks that follow them.
    if (status == SPNG_EOI) status = spng_decode_chunks(codec.get());
    if (status == SPNG_OK) return "";
    return status == SPNG_IO_EOF ? "is cut short; copy or save it again"
                                 : fmt::format("is damaged ({}); copy or save it again", spng_strerror(status));
}

}  // namespace glimmerdeep::loading
