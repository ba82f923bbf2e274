// Ownership of SDL's handles.
#pragma once

#include <memory>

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

}  // namespace glimmerdeep
