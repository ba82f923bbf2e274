#include "glimmerdeep/platform/window.hpp"

#include <array>
#include <optional>
#include <stdexcept>
#include <utility>

#include "enlarger.hpp"
#include "glimmerdeep/core/time.hpp"
#include "pixels.hpp"
#include "sdl.hpp"

namespace glimmerdeep {
namespace {

/// Without a GPU, SDL would still go through Mesa's emulation, at many times the cost of its own software path.
bool has_gpu() {
#ifdef __linux__
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/dxg", "/dev/nvidiactl"},
                               [](const char* device) { return std::filesystem::exists(device); });
#else
    return true;
#endif
}

[[noreturn]] void fail(const std::string& cause) {
    throw std::runtime_error("cannot open a window: " + cause +
                             ". The other subcommands need none; --help lists them.");
}

/// SDL falls back on drivers that show nothing; a player would wait for ever.
bool is_invisible_fallback() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr && (driver == "offscreen" || driver == "dummy");
}

/// For reading only, though SDL cannot promise that.
Surface surface_over(const void* pixels, Point size, SDL_PixelFormatEnum format) {
    return Surface(
        SDL_CreateRGBSurfaceWithFormatFrom(const_cast<void*>(pixels), size.x, size.y, 32, size.x * 4, format));
}

SDL_Rect sdl_rect(const Rect& area) { return {area.x, area.y, area.width, area.height}; }

}  // namespace

struct Window::Handles {
    Subsystem video{SDL_INIT_VIDEO};
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;  // None on the software path.
    Owned<SDL_Texture, SDL_DestroyTexture> texture;
    std::optional<Enlarger> enlarger;

    Point size_in_pixels() const {
        Point size;
        SDL_GetWindowSizeInPixels(window.get(), &size.x, &size.y);
        return size;
    }

    void present_by_renderer(const Canvas& canvas) {
        const Point size = canvas.size();
        if (!texture) {
            texture.reset(
                SDL_CreateTexture(renderer.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, size.x, size.y));
        }
        if (SDL_UpdateTexture(texture.get(), nullptr, canvas.pixels().data(), size.x * 4) != 0) texture.reset();
        const SDL_Rect target = sdl_rect(letterbox(size, size_in_pixels()));
        SDL_RenderClear(renderer.get());
        SDL_RenderCopy(renderer.get(), texture.get(), nullptr, &target);
        SDL_RenderPresent(renderer.get());
    }

    SDL_Surface* window_surface() {
        SDL_Surface* const surface = SDL_GetWindowSurface(window.get());
        // SDL makes a new surface for each new size, and only one that has been cleared bears this mark.
        if (surface != nullptr && std::exchange(surface->userdata, this) == nullptr) {
            SDL_FillRect(surface, nullptr, 0);
            enlarger.emplace();
        }
        return surface;
    }

    void present_by_surface(const Canvas& canvas) {
        SDL_Surface* const surface = window_surface();
        if (surface == nullptr) return;
        const Rect whole{0, 0, surface->w, surface->h};
        const Rect area = letterbox(canvas.size(), whole.size());
        if (surface->format->format == SDL_PIXELFORMAT_RGB888 && area.clipped(whole) == area) {
            const std::ptrdiff_t stride = surface->pitch / sizeof(Pixel);
            Pixel* const corner = static_cast<Pixel*>(surface->pixels) + area.y * stride + area.x;
            enlarger->enlarge(canvas, area.width / canvas.size().x, corner, stride);
        } else {
            SDL_Rect target = sdl_rect(area);
            SDL_BlitScaled(surface_over(canvas.pixels().data(), canvas.size(), SDL_PIXELFORMAT_RGB888).get(), nullptr,
                           surface, &target);
        }
        SDL_UpdateWindowSurface(window.get());
    }
};

Window::Path Window::best_path() { return has_gpu() ? Path::renderer : Path::software; }

Window::Window(const std::string& title, Point size, Path path) {
    if (path == Path::software) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    handles_ = std::make_unique<Handles>();
    if (!handles_->video.started()) fail(SDL_GetError());
    if (is_invisible_fallback()) fail("there is no display");
    handles_->window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                            size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!handles_->window) fail(SDL_GetError());
    SDL_SetWindowMinimumSize(handles_->window.get(), screen_width, screen_height);
    // Should there be no renderer after all, the software path takes over.
    if (path == Path::renderer)
        handles_->renderer.reset(SDL_CreateRenderer(handles_->window.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!handles_->renderer) handles_->window_surface();  // Now, so that the first frame need not wait for it.
    SDL_StopTextInput();                                  // Otherwise an input method swallows the letter keys.
}

Window::~Window() = default;

void Window::set_icon(const Image& icon) {
    std::vector<Color> colors;
    for (int y = 0; y < icon.size().y; ++y) {
        for (int x = 0; x < icon.size().x; ++x) colors.push_back(color_of(icon.at({x, y})));
    }
    SDL_SetWindowIcon(handles_->window.get(), surface_over(colors.data(), icon.size(), SDL_PIXELFORMAT_RGBA32).get());
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(handles_->window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
}

void Window::present(const Canvas& canvas) {
    handles_->renderer ? handles_->present_by_renderer(canvas) : handles_->present_by_surface(canvas);
}

void Window::recover_from_reset() { handles_->texture.reset(); }

Point Window::to_canvas(Point point) const {
    Point points;
    SDL_GetWindowSize(handles_->window.get(), &points.x, &points.y);
    const Point pixels = handles_->size_in_pixels();
    const Rect area = letterbox(screen_bounds.size(), pixels);
    return (point * pixels.x / std::max(points.x, 1) - area.corner()) / (area.width / screen_width);
}

int Window::frames_per_second() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handles_->window.get()), &mode);
    return has_vsync() && mode.refresh_rate > 0 ? mode.refresh_rate : ticks_per_second;
}

bool Window::has_vsync() const { return handles_->renderer != nullptr; }

Rect letterbox(Point canvas, Point window) {
    const Point size = canvas * std::max(1, std::min(window.x / canvas.x, window.y / canvas.y));
    return {(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y};
}

}  // namespace glimmerdeep
