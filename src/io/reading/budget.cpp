#include "budget.hpp"

namespace glimmerdeep::loading {

bool Budget::has_room_for(std::int64_t tiles, Place place) {
    return tiles_ + tiles <= tile_total_limit ||
           problems_.error(place,
                           "the maps' layers hold more than " + std::to_string(tile_total_limit) + " tiles in all");
}

bool Budget::spend_tiles(std::int64_t tiles, Place place) {
    if (!has_room_for(tiles, place)) return false;
    tiles_ += tiles;
    return true;
}

bool Budget::spend(double values, Place place) {
    if (is_spent()) return false;
    values_ += values;
    return !is_spent() ||
           problems_.error(place, "the maps have too many walls, lights, repeated images or uses of templates");
}

}  // namespace glimmerdeep::loading
