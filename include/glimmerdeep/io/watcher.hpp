// Notices edits to data and assets by looking at each file's size and time, which works on every system and disk.
#pragma once

#include "glimmerdeep/io/load.hpp"

namespace glimmerdeep {

class Watcher {
public:
    explicit Watcher(DataFolders folders);

    /// True once when any data or asset file has been saved, added or removed since the last call.
    bool changed();

private:
    DataFolders folders_;
    std::uint64_t fingerprint_;
};

}  // namespace glimmerdeep
