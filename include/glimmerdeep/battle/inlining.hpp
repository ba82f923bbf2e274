// The rules are many small functions, and a simulation is only fast when the compiler sees them as a few large ones.
// GCC 12 will not keep a const struct or closure in registers, so the hottest rules declare theirs without const.
#pragma once

namespace glimmerdeep {

/// Calls `rule()` as one function, with all that it calls inlined into it, and not itself inlined into its caller.
/// Wrap a hot loop in this, and within that loop whatever is large and rare. Capture by value where speed matters:
/// what a reference reaches cannot stay in a register.
template <class Rule>
#if defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__)  // Sanitized, it would take many minutes to compile.
[[gnu::noinline, gnu::flatten]]
#endif
auto as_one_function(Rule rule) {
    return rule();
}

}  // namespace glimmerdeep
