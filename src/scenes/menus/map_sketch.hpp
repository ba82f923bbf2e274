// A whole map in small, with whatever cannot be walked on darkened. It is made from the top down, a strip at a time,
// because all of it at once would take more than a frame.
#pragma once

#include "glimmerdeep/content/map.hpp"
#include "glimmerdeep/scenes/scenery_painter.hpp"

namespace glimmerdeep {

class MapSketch {
public:
    MapSketch(const MapData& map, const NameSet& flags, Point room, Pictures& pictures);

    /// How many of the map's pixels make one of the sketch's.
    int shrink() const { return shrink_; }
    Point size() const { return map_size_ / shrink_; }
    /// The sketch so far, which has at least this many rows or is whole.
    const Image& unrolled(int rows);

private:
    void add_strip();

    Point map_size_;
    CollisionGrid walls_;
    SceneryPainter scenery_;
    int shrink_;
    Image image_;
};

}  // namespace glimmerdeep
