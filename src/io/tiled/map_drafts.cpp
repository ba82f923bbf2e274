#include "map_drafts.hpp"

#include <thread>

namespace glimmerdeep::loading {

MapDrafts::MapDrafts(std::vector<const Source*> sources, Reader& reader)
    : sources_(std::move(sources)), reader_(reader), drafts_(sources_.size()) {
    constexpr std::size_t most_threads = 6;
    const std::size_t count =
        std::min({most_threads, std::size_t{std::thread::hardware_concurrency()}, sources_.size()});
    for (std::size_t started = 1; started < count; ++started) {
        Reader& helper = *reader.helpers.emplace_back(std::make_unique<Reader>(reader.files.folders()));
        threads_.push_back(std::async([this, &helper] { work(helper); }));
    }
}

std::vector<MapDrafts::Draft> MapDrafts::finish() {
    work(reader_);
    for (std::future<void>& thread : threads_) thread.get();
    for (const std::unique_ptr<Reader>& helper : reader_.helpers) {
        reader_.problems.take_from(helper->problems);
        reader_.flags.insert(reader_.flags.end(), helper->flags.begin(), helper->flags.end());
    }
    return std::move(drafts_);
}

void MapDrafts::work(Reader& reader) {
    TiledLibrary library(reader);
    for (std::size_t index = next_++; index < sources_.size(); index = next_++) {
        if (!sources_[index]) continue;
        const int errors = reader.problems.error_count();
        const std::optional<Json> json = reader.files.parse(*sources_[index]);
        if (json) drafts_[index].map = read_tiled_map(*json, MapUse::game, library, reader);
        drafts_[index].has_errors = reader.problems.error_count() > errors;
    }
}

}  // namespace glimmerdeep::loading
