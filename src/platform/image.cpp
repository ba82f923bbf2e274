#include "glimmerdeep/platform/image.hpp"

#include <stdexcept>

#include <SDL_image.h>

#include "sdl.hpp"

namespace glimmerdeep {
namespace {

int coverage_class(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    return alpha == 0 ? 0 : (alpha == 255 ? 2 : 1);
}

Pixel without_premultiplication(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255) return pixel;
    const auto channel = [&](int shift) {
        return std::min<Pixel>(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
    };
    return alpha << 24 | channel(16) | channel(8) | channel(0);
}

}  // namespace

Image::Image(Point size, std::vector<Pixel> pixels) : size_(size), pixels_(std::move(pixels)), runs_(pixels_.size()) {
    int run = 0;
    int run_class = -1;
    for (std::size_t at = pixels_.size(); at-- > 0;) {
        const int pixel_class = coverage_class(pixels_[at]);
        run = pixel_class == run_class ? std::min(run + 1, 255) : 1;
        run_class = pixel_class;
        runs_[at] = static_cast<std::uint8_t>(run);
    }
}

Image image_from(SDL_Surface& surface) {
    const Surface straight(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0));
    if (!straight) return {};
    std::vector<Pixel> pixels(static_cast<std::size_t>(surface.w) * surface.h);
    SDL_PremultiplyAlpha(surface.w, surface.h, SDL_PIXELFORMAT_ARGB8888, straight->pixels, straight->pitch,
                         SDL_PIXELFORMAT_ARGB8888, pixels.data(), surface.w * 4);
    return {{surface.w, surface.h}, std::move(pixels)};
}

std::optional<Image> Image::load(const std::filesystem::path& file) {
    const Surface surface(IMG_Load(sdl_path(file).c_str()));
    if (!surface) return std::nullopt;
    return image_from(*surface);
}

void Image::save_png(const std::filesystem::path& file) const {
    std::vector<Pixel> straight(pixels_.size());
    std::ranges::transform(pixels_, straight.begin(), without_premultiplication);
    const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(straight.data(), size_.x, size_.y, 32, size_.x * 4,
                                                             SDL_PIXELFORMAT_ARGB8888));
    if (!surface || IMG_SavePNG(surface.get(), sdl_path(file).c_str()) != 0) {
        throw std::runtime_error("cannot write " + sdl_path(file) + ": " + SDL_GetError());
    }
}

Rect Image::visible_part(const Rect& area) const {
    const Rect inside = area.clipped(bounds());
    Point least = inside.corner() + inside.size();
    Point most = inside.corner();
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); ++x) {
            if (row(y)[x] >> 24 < 128) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
        }
    }
    const Rect part{least.x - area.x, least.y - area.y, most.x - least.x, most.y - least.y};
    return part.empty() ? Rect{} : part;
}

}  // namespace glimmerdeep
