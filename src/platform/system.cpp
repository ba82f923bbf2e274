#include "glimmerdeep/platform/system.hpp"

#include "sdl.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace glimmerdeep {
namespace {

std::optional<std::filesystem::path> take_path(char* utf8) {
    const Owned<char, SDL_free> owned(utf8);
    if (!owned) return std::nullopt;
    return reinterpret_cast<const char8_t*>(owned.get());
}

}  // namespace

std::filesystem::path executable_folder() { return take_path(SDL_GetBasePath()).value_or("."); }

std::optional<std::filesystem::path> preference_folder() { return take_path(SDL_GetPrefPath("", "glimmerdeep")); }

void show_error_box(const std::string& title, const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr);
}

void prepare_process() {
    // Nobody types in this game, and X11 would spend a tenth of the launch on its table of accented letters.
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 0);
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);  // Every thread may use the memory that another has freed.
    // What one map's reading frees, the next one's takes, so giving it back to the system each time only costs.
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
#endif
}

}  // namespace glimmerdeep
