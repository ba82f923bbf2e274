#include "glimmerdeep/platform/window.hpp"

#include <array>
#include <stdexcept>

#include <SDL_image.h>

#include "glimmerdeep/core/time.hpp"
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

}  // namespace

struct Window::Handles {
    Subsystem video{SDL_INIT_VIDEO};
    bool accelerated = false;
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    Owned<SDL_Texture, SDL_DestroyTexture> texture;
};

Window::Window(const std::string& title, Point size) {
    const bool gpu = has_gpu();
    if (!gpu) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    handles_ = std::make_unique<Handles>();
    if (!handles_->video.started()) fail(SDL_GetError());
    if (is_invisible_fallback()) fail("there is no display");
    handles_->accelerated = gpu;
    handles_->window.reset(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                            size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!handles_->window) fail(SDL_GetError());
    SDL_SetWindowMinimumSize(handles_->window.get(), screen_width, screen_height);
    handles_->renderer.reset(SDL_CreateRenderer(handles_->window.get(), -1, gpu ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!handles_->renderer) fail(SDL_GetError());
    SDL_StopTextInput();  // Otherwise an input method swallows the letter keys.
}

Window::~Window() = default;

void Window::set_icon(const std::filesystem::path& file) {
    if (const Surface icon{IMG_Load(sdl_path(file).c_str())}) SDL_SetWindowIcon(handles_->window.get(), icon.get());
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(handles_->window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
}

void Window::present(const Canvas& canvas) {
    SDL_Renderer* renderer = handles_->renderer.get();
    const Point size = canvas.size();
    if (!handles_->texture || SDL_HasEvent(SDL_RENDER_DEVICE_RESET) == SDL_TRUE) {
        handles_->texture.reset(
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, size.x, size.y));
    }
    if (SDL_UpdateTexture(handles_->texture.get(), nullptr, canvas.pixels().data(), size.x * 4) != 0)
        handles_->texture.reset();

    Point output;
    SDL_GetRendererOutputSize(renderer, &output.x, &output.y);
    const Rect area = letterbox(size, output);
    if (area.size() != output) SDL_RenderClear(renderer);
    const SDL_Rect target{area.x, area.y, area.width, area.height};
    SDL_RenderCopy(renderer, handles_->texture.get(), nullptr, &target);
    SDL_RenderPresent(renderer);
}

Point Window::to_canvas(Point point) const {
    Point points;
    Point pixels;
    SDL_GetWindowSize(handles_->window.get(), &points.x, &points.y);
    SDL_GetRendererOutputSize(handles_->renderer.get(), &pixels.x, &pixels.y);
    const Rect area = letterbox(screen_bounds.size(), pixels);
    return (point * pixels.x / std::max(points.x, 1) - area.corner()) / (area.width / screen_width);
}

int Window::frames_per_second() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handles_->window.get()), &mode);
    return handles_->accelerated && mode.refresh_rate > 0 ? mode.refresh_rate : ticks_per_second;
}

bool Window::has_vsync() const { return handles_->accelerated; }

Rect letterbox(Point canvas, Point window) {
    const Point size = canvas * std::max(1, std::min(window.x / canvas.x, window.y / canvas.y));
    return {(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y};
}

}  // namespace glimmerdeep
