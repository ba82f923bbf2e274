// Preloaded into any SDL2 program on Linux, it logs "wall ms, processor ms, peak KiB" to $PROBE_LOG at each frame
// shown.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include <dlfcn.h>
#include <sys/resource.h>

namespace {

thread_local int presents_under_way = 0;  // SDL's software renderer presents by way of the other call.

class Presenting {
public:
    Presenting() { ++presents_under_way; }
    ~Presenting() {
        if (--presents_under_way > 0) return;
        static std::FILE* const log = std::fopen(std::getenv("PROBE_LOG"), "w");
        const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now().time_since_epoch();
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::fprintf(log, "%.3f %.3f %ld\n", wall.count(), 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
                     usage.ru_maxrss);
        std::fflush(log);
    }
};

template <class Result>
Result present(const char* name, void* target) {
    const Presenting presenting;
    return reinterpret_cast<Result (*)(void*)>(dlsym(RTLD_NEXT, name))(target);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are SDL's.
extern "C" void SDL_RenderPresent(void* renderer) { present<void>("SDL_RenderPresent", renderer); }
extern "C" int SDL_UpdateWindowSurface(void* window) { return present<int>("SDL_UpdateWindowSurface", window); }
// NOLINTEND(readability-identifier-naming)
