// Maps are nine tenths of the work of a load, and Tiled's part of it needs no ids. So that part runs on other threads,
// each with a Reader of its own, while the tables are read.
#pragma once

#include <atomic>
#include <future>

#include "tiled_map.hpp"

namespace glimmerdeep::loading {

class MapDrafts {
public:
    struct Draft {
        std::optional<TiledMap> map;
        bool has_errors = false;
    };

    /// Starts on `sources`, of which a null one is skipped.
    MapDrafts(std::vector<const Source*> sources, Reader& reader);

    /// Helps with what is left, and hands all that the threads found to the reader. A draft for each source.
    std::vector<Draft> finish();

private:
    void work(Reader& reader);

    std::vector<const Source*> sources_;
    Reader& reader_;
    std::vector<Draft> drafts_;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::future<void>> threads_;  // Last, so that they end before the rest is destroyed.
};

}  // namespace glimmerdeep::loading
