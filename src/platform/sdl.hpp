// Ownership of SDL's handles.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include <SDL.h>

namespace glimmerdeep {

template <auto Free>
struct FreeWith {
    template <class Handle>
    void operator()(Handle* handle) const {
        Free(handle);
    }
};

template <class Handle, auto Free>
using Owned = std::unique_ptr<Handle, FreeWith<Free>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// SDL takes UTF-8 on every system.
inline std::string sdl_path(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// Keeps parts of SDL running for as long as it lives.
class Subsystem {
public:
    explicit Subsystem(Uint32 flags) : flags_(flags), started_(SDL_InitSubSystem(flags) == 0) {}
    ~Subsystem() {
        if (started_) SDL_QuitSubSystem(flags_);
    }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool started() const { return started_; }

private:
    Uint32 flags_;
    bool started_;
};

}  // namespace glimmerdeep
