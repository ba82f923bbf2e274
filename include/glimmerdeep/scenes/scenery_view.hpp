// Draws a map's tiles, props and light. People go between its props, sorted by their feet.
#pragma once

#include <functional>
#include <vector>

#include "glimmerdeep/content/scenery.hpp"
#include "glimmerdeep/scenes/chunk_cache.hpp"
#include "glimmerdeep/ui/pictures.hpp"

namespace glimmerdeep {

/// Someone or something that stands among the props.
struct Figure {
    float foot = 0;
    std::function<void()> draw;
};

class SceneryView {
public:
    /// Both must outlive the view.
    SceneryView(const Scenery& scenery, Pictures& pictures);

    /// `camera` is the map pixel at the canvas's top left. The ground covers the whole canvas.
    void draw_ground(Canvas& canvas, Point camera, float seconds);
    void draw_standing(Canvas& canvas, Point camera, float seconds, std::vector<Figure> figures) const;
    /// Whether a prop in front covers the head of someone who stands here.
    bool hides(Vec2 feet) const;
    /// Every layer and prop in the editor's order, which knows nothing of feet or of what is above people.
    void draw_as_tiled(Canvas& canvas, Point camera) const;
    /// Multiplies the canvas by the map's baked light plus the lights that move.
    void illuminate(Canvas& canvas, Point camera, const std::vector<Light>& moving);

private:
    /// Most props are out of view, and this is all that has to be read to know it.
    struct Placed {
        const Prop* prop;
        Area reach;
        float foot;
    };

    /// These three return for how many seconds what they drew stays the same.
    float bake_ground(Canvas& canvas, Point camera, float seconds) const;
    float draw_layer(Canvas& canvas, const TileLayer& layer, Point camera, float seconds) const;
    float draw_prop(Canvas& canvas, const Prop& prop, Point camera, float seconds) const;

    const Scenery& scenery_;
    std::vector<Picture*> pictures_;
    std::vector<Placed> flat_props_;
    std::vector<Placed> standing_props_;  // From the back to the front.
    ChunkCache ground_;
    ChunkCache light_;
    int overhang_ = 0;  // How many cells a layer's largest picture reaches beyond its own.
};

}  // namespace glimmerdeep
