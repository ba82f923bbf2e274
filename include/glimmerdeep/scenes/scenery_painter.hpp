// Paints a map's tiles and props as they are at one moment. It keeps no pixels; SceneryView does.
#pragma once

#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "glimmerdeep/content/scenery.hpp"
#include "glimmerdeep/ui/pictures.hpp"

namespace glimmerdeep {

/// Something that moves among the scenery.
struct Figure {
    static constexpr float on_the_ground = -std::numeric_limits<float>::infinity();
    static constexpr float overhead = std::numeric_limits<float>::infinity();

    float foot = 0;  ///< The map row that it is sorted by, or one of the two above.
    Rect reach;      ///< All that it may draw on the canvas.
    std::function<void()> draw;
};

/// The part of a canvas that is being painted, and what it shows.
struct Viewport {
    Canvas& canvas;
    Point camera;  ///< The map pixel at the canvas's top left.
    float seconds = 0;
    Rect area = canvas.bounds();

    Area on_map() const {
        const Vec2 size = to_vec(area.size());
        return Area{0, 0, size.x, size.y}.moved(to_vec(camera + area.corner()));
    }
};

class SceneryPainter {
public:
    static constexpr float for_ever = std::numeric_limits<float>::infinity();

    /// With the props that these flags leave. The scenery and the pictures must outlive it.
    SceneryPainter(const Scenery& scenery, const NameSet& flags, Pictures& pictures);

    /// These two return for how many seconds what they drew stays the same. The ground covers the whole viewport.
    float draw_ground(const Viewport& view) const;
    /// Props and figures from the back to the front, and the layers above people. The views are parts of one canvas
    /// that do not overlap, and the figures are sorted by foot.
    float draw_standing(std::span<const Viewport> views, std::span<const Figure> figures = {}) const;
    /// Every layer and prop in the editor's order, which knows nothing of feet, flags or what is above people.
    void draw_as_tiled(const Viewport& view) const;

    /// Whether a prop in front covers the head of someone who stands here.
    bool hides(Vec2 feet) const;
    /// Where on the map smoke rises.
    const std::vector<Point>& chimneys() const { return chimneys_; }

private:
    /// Most props are out of view, and this is all that has to be read to know it.
    struct Placed {
        const Prop* prop;
        Area reach;
        float foot;
    };

    float draw_layer(const Viewport& view, const TileLayer& layer) const;
    float draw_prop(const Viewport& view, const Prop& prop) const;

    const Scenery& scenery_;
    std::vector<Picture*> pictures_;
    std::vector<Placed> flat_props_;
    std::vector<Placed> standing_props_;  // From the back to the front.
    std::vector<Point> chimneys_;
    int overhang_ = 0;  // How many cells a layer's largest picture reaches beyond its own.
};

}  // namespace glimmerdeep
