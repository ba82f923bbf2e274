#include "glimmerdeep/platform/window.hpp"

#include <SDL.h>
#include <catch2/catch.hpp>

#include "glimmerdeep/platform/devices.hpp"

namespace glimmerdeep::test {
namespace {

constexpr Pixel paper = 0x203040;
constexpr Pixel dot = 0xFF8000;

/// A window on SDL's driver that has no screen, showing a canvas with one dot.
class Unseen {
public:
    explicit Unseen(Window::Path path) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        window.emplace("test", Point{1280, 720}, path);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_WINDOWEVENT) handle = SDL_GetWindowFromID(event.window.windowID);
        }
        REQUIRE(handle != nullptr);
        canvas.clear(Color::hex(paper));
        canvas.fill({10, 20, 1, 1}, Color::hex(dot));
    }
    ~Unseen() { SDL_ResetHint(SDL_HINT_VIDEODRIVER); }

    Pixel shown_at(Point point) const {
        const SDL_Surface* surface = SDL_GetWindowSurface(handle);
        return static_cast<const Pixel*>(surface->pixels)[point.y * surface->pitch / 4 + point.x] & 0xFFFFFF;
    }

    std::optional<Window> window;
    SDL_Window* handle = nullptr;
    Canvas canvas;
};

}  // namespace

TEST_CASE("The canvas is scaled by whole numbers and centred", "[platform]") {
    CHECK(letterbox({640, 360}, {1280, 720}) == Rect{0, 0, 1280, 720});
    CHECK(letterbox({640, 360}, {1900, 1200}) == Rect{310, 240, 1280, 720});
}

TEST_CASE("A resized window shows the picture whole, and the mouse follows it", "[platform]") {
    Unseen unseen(GENERATE(Window::Path::software, Window::Path::renderer));
    const auto [size, corner, scale] = GENERATE(
        table<Point, Point, int>({{{1280, 720}, {0, 0}, 2}, {{2000, 1101}, {40, 10}, 3}, {{701, 500}, {30, 70}, 1}}));
    unseen.window->present(unseen.canvas);
    SDL_SetWindowSize(unseen.handle, size.x, size.y);
    unseen.window->present(unseen.canvas);

    const Point first = corner + Point{10, 20} * scale;
    CHECK(unseen.shown_at(first) == dot);
    CHECK(unseen.shown_at(first + Point{scale - 1, scale - 1}) == dot);
    CHECK(unseen.shown_at(first + Point{scale, 0}) == paper);
    CHECK(unseen.shown_at(first - Point{0, 1}) == paper);
    CHECK(unseen.shown_at(corner + screen_bounds.size() * scale - Point{1, 1}) == paper);
    CHECK(unseen.shown_at({0, 0}) == (corner == Point{} ? paper : 0));
    CHECK(unseen.window->to_canvas(first) == Point{10, 20});
}

TEST_CASE("The window follows every change, also after a resize that ends at the old size", "[platform]") {
    Unseen unseen(Window::Path::software);
    unseen.window->present(unseen.canvas);
    unseen.canvas.clear(Color::hex(paper));
    unseen.canvas.fill({639, 359, 1, 1}, Color::hex(dot));
    unseen.window->present(unseen.canvas);
    CHECK(unseen.shown_at({20, 40}) == paper);
    CHECK(unseen.shown_at({1279, 719}) == dot);

    SDL_SetWindowSize(unseen.handle, 700, 400);
    SDL_SetWindowSize(unseen.handle, 1280, 720);
    unseen.window->present(unseen.canvas);
    CHECK(unseen.shown_at({20, 40}) == paper);
    CHECK(unseen.shown_at({1279, 719}) == dot);
}

TEST_CASE("After a render reset the next frame shows as before", "[platform]") {
    Unseen unseen(Window::Path::renderer);
    Devices devices([](Point point) { return point; });
    unseen.window->present(unseen.canvas);
    SDL_FillRect(SDL_GetWindowSurface(unseen.handle), nullptr, 0);
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);

    const Devices::Requests requests = devices.poll({});
    CHECK(requests.graphics_were_reset);
    CHECK(requests.redraw);
    unseen.window->recover_from_reset();
    unseen.window->present(unseen.canvas);
    CHECK(unseen.shown_at({20, 40}) == dot);
}

TEST_CASE("With no display the message says so, and what still works", "[platform]") {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "no such driver", SDL_HINT_OVERRIDE);
    CHECK_THROWS_WITH(Window("test", {640, 360}), Catch::StartsWith("cannot open a window: ") &&
                                                      Catch::Contains("The other subcommands need none"));
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

}  // namespace glimmerdeep::test
