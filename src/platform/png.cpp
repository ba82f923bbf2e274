#include "glimmerdeep/platform/png.hpp"

#include <fstream>
#include <system_error>

#include <spng.h>

#include "glimmerdeep/core/limits.hpp"
#include "pixels.hpp"
#include "sdl.hpp"

namespace glimmerdeep {
namespace {

using Codec = Owned<spng_ctx, spng_ctx_free>;

constexpr std::size_t chunk_limit = 64 << 20;  // For comments and colour profiles, which can be packed too.

int read_from_stream(spng_ctx* /*codec*/, void* stream, void* bytes, std::size_t count) {
    return static_cast<std::istream*>(stream)->read(static_cast<char*>(bytes), static_cast<std::streamsize>(count))
               ? SPNG_OK
               : SPNG_IO_EOF;
}

int write_to_stream(spng_ctx* /*codec*/, void* stream, void* bytes, std::size_t count) {
    return static_cast<std::ostream*>(stream)->write(static_cast<char*>(bytes), static_cast<std::streamsize>(count))
               ? SPNG_OK
               : SPNG_IO_ERROR;
}

Palette palette_of(spng_ctx* codec) {
    spng_plte colors{};
    spng_trns alphas{};
    spng_get_plte(codec, &colors);
    spng_get_trns(codec, &alphas);
    Palette palette;
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const spng_plte_entry& color = colors.entries[index];
        const std::uint8_t alpha = index < alphas.n_type3_entries ? alphas.type3_alpha[index] : 255;
        palette[index] = premultiplied({color.red, color.green, color.blue, alpha});
    }
    return palette;
}

/// Hands the rows over a band at a time, so that a large sheet is never in memory at its plain size.
template <class Texel, class TakeRows>
bool decode_rows(spng_ctx* codec, const spng_ihdr& header, spng_format format, TakeRows take_rows) {
    if (spng_decode_image(codec, nullptr, 0, format, SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE) != SPNG_OK)
        return false;
    // An interlaced picture comes back to each row several times.
    const bool is_interlaced = header.interlace_method != SPNG_INTERLACE_NONE;
    const std::size_t band_height = is_interlaced ? header.height : block_side;
    std::vector<Texel> band(band_height * header.width);
    for (int outcome = SPNG_OK; outcome != SPNG_EOI;) {
        spng_row_info coming{};
        spng_get_row_info(codec, &coming);
        const std::size_t row = coming.row_num % band_height;
        outcome = spng_decode_row(codec, &band[row * header.width], header.width * sizeof(Texel));
        if (outcome != SPNG_OK && outcome != SPNG_EOI) return false;
        if (outcome == SPNG_EOI || (!is_interlaced && row + 1 == band_height))
            take_rows(std::span<const Texel>(band).first(is_interlaced ? band.size() : (row + 1) * header.width));
    }
    return true;
}

}  // namespace

std::optional<Image> load_png(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    const Codec codec(spng_ctx_new(SPNG_CTX_IGNORE_ADLER32));  // Each chunk has a checksum of its own.
    spng_set_chunk_limits(codec.get(), chunk_limit, chunk_limit);
    spng_set_png_stream(codec.get(), read_from_stream, static_cast<std::istream*>(&stream));
    spng_ihdr header{};
    if (spng_get_ihdr(codec.get(), &header) != SPNG_OK || !is_within_picture_limits(header.width, header.height))
        return std::nullopt;

    const auto width = static_cast<int>(header.width);
    const bool is_indexed = header.color_type == SPNG_COLOR_TYPE_INDEXED && header.bit_depth == 8;
    Image image = is_indexed ? Image(width, palette_of(codec.get())) : Image(width);
    std::vector<Pixel> pixels;
    const auto add_indices = [&](std::span<const std::uint8_t> indices) { image.add_rows(indices); };
    const auto add_colors = [&](std::span<const Color> colors) {
        pixels.resize(colors.size());
        std::ranges::transform(colors, pixels.begin(), [](Color color) { return premultiplied(color); });
        image.add_rows(pixels);
    };
    const bool is_whole = is_indexed ? decode_rows<std::uint8_t>(codec.get(), header, SPNG_FMT_PNG, add_indices)
                                     : decode_rows<Color>(codec.get(), header, SPNG_FMT_RGBA8, add_colors);
    return is_whole ? std::optional(std::move(image)) : std::nullopt;
}

void save_png(const Canvas& canvas, const std::filesystem::path& file) {
    std::vector<Color> colors(canvas.pixels().size());
    std::ranges::transform(canvas.pixels(), colors.begin(), color_of);
    spng_ihdr header{static_cast<std::uint32_t>(canvas.size().x), static_cast<std::uint32_t>(canvas.size().y), 8,
                     SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    std::ofstream stream(file, std::ios::binary);
    const Codec codec(spng_ctx_new(SPNG_CTX_ENCODER));
    spng_set_png_stream(codec.get(), write_to_stream, static_cast<std::ostream*>(&stream));
    spng_set_ihdr(codec.get(), &header);
    // Pixel art repeats itself exactly, so it packs smaller and sooner without PNG's filters.
    spng_set_option(codec.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    spng_set_option(codec.get(), SPNG_IMG_COMPRESSION_LEVEL, 3);
    const int outcome = spng_encode_image(codec.get(), colors.data(), colors.size() * sizeof(Color), SPNG_FMT_PNG,
                                          SPNG_ENCODE_FINALIZE);
    if (!stream.flush()) throw std::system_error(errno, std::generic_category(), "cannot write " + sdl_path(file));
    if (outcome != SPNG_OK) throw std::runtime_error("cannot write " + sdl_path(file) + ": " + spng_strerror(outcome));
}

}  // namespace glimmerdeep
