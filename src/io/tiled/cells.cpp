#include "cells.hpp"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "../fields/types.hpp"

namespace glimmerdeep::loading {
namespace {

using Bytes = std::vector<std::uint8_t>;

enum class Compression : std::uint8_t { none, zlib, gzip, zstd };

std::optional<Bytes> from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::uint32_t bits = 0;
    int bit_count = 0;
    for (const char letter : text) {
        if (letter == '=' || letter == ' ' || letter == '\n' || letter == '\r') continue;
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) return std::nullopt;
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<std::uint8_t>(bits >> bit_count));
    }
    return bytes;
}

/// There is room for `size` bytes and no more, so a bomb fails as soon as it has filled them.
std::optional<Bytes> unpacked(const Bytes& packed, Compression compression, std::size_t size) {
    Bytes bytes(size);
    if (compression == Compression::zstd) {
        const bool fits = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
        return fits ? std::optional(std::move(bytes)) : std::nullopt;
    }
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(size)};
    const bool fits = inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return fits && stream.avail_out == 0 ? std::optional(std::move(bytes)) : std::nullopt;
}

std::vector<std::uint32_t> decode(const Json& data, const Json& layer, std::size_t count, Reader& reader) {
    auto compression = Compression::none;
    if (!layer.text_of("compression").empty() &&
        !Words{"none zlib gzip zstd"}.read(*layer.find("compression"), compression, reader)) {
        return {};
    }
    std::optional<Bytes> bytes = from_base64(data.text());
    if (bytes && compression != Compression::none) bytes = unpacked(*bytes, compression, count * 4);
    if (!bytes || bytes->size() != count * 4) {
        reader.problems.error(data.place(), fmt::format("this does not unpack to the layer's {} tiles", count));
        return {};
    }
    std::vector<std::uint32_t> cells(count);
    for (std::size_t at = 0; at < bytes->size(); ++at) cells[at / 4] |= std::uint32_t{(*bytes)[at]} << at % 4 * 8;
    return cells;
}

}  // namespace

std::vector<std::uint32_t> read_cells(const Json& holder, const Json& layer, std::size_t count, Reader& reader) {
    const Json* data = holder.find("data");
    if (!data) {
        reader.problems.error(holder.place(), "key \"data\" is missing");
    } else if (data->is(Json::Type::text)) {
        return decode(*data, layer, count, reader);
    } else if (!data->items().empty()) {
        refuse(data->items().front(), "a tile's number", reader);
    } else if (data->cells().size() == count) {
        return {data->cells().begin(), data->cells().end()};
    } else {
        reader.problems.error(
            data->place(),
            fmt::format("this lists {} tiles, not the {} that its width and height need", data->cells().size(), count));
    }
    return {};
}

}  // namespace glimmerdeep::loading
