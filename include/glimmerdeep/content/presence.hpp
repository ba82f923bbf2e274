// Story flags decide what is on a map.
#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

namespace glimmerdeep {

using NameSet = std::set<std::string, std::less<>>;

struct Presence {
    std::vector<std::string> if_flags;      ///< All must be set,
    std::vector<std::string> unless_flags;  ///< and none of these.

    bool is_constant() const { return if_flags.empty() && unless_flags.empty(); }
};

inline bool is_present(const Presence& presence, const NameSet& flags) {
    const auto is_set = [&](const std::string& flag) { return flags.contains(flag); };
    return std::ranges::all_of(presence.if_flags, is_set) && std::ranges::none_of(presence.unless_flags, is_set);
}

}  // namespace glimmerdeep
