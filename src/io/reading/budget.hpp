// A small map can ask for a great deal, by compression, templates or repetition. This counts what all the maps of a
// load ask for, and refuses them before they take too long or too much memory.
#pragma once

#include "problems.hpp"

namespace glimmerdeep::loading {

class Budget {
public:
    explicit Budget(Problems& problems) : problems_(problems) {}

    /// Whether there is room for this many more tiles. If not, it is reported at `place`.
    bool has_room_for(std::int64_t tiles, Place place);
    bool spend_tiles(std::int64_t tiles, Place place);
    /// For walls, lights and copies, each weighed against keeping one value. Only the first refusal is reported.
    bool spend(double values, Place place);
    bool is_spent() const { return values_ > value_limit; }

private:
    Problems& problems_;
    std::int64_t tiles_ = 0;
    double values_ = 0;
};

}  // namespace glimmerdeep::loading
