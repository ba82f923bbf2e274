// Draws field monsters so that a player can read their minds: what they see, whether they have noticed, when they
// strike.
#pragma once

#include "glimmerdeep/scenes/scenery_painter.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep {

struct MonsterView {
    Stage& stage;
    const Painter& painter;
    const Field& field;
    Point camera;

    /// Their bodies, their vision cones and the marks of coming blows.
    void add_figures(std::vector<Figure>& figures) const;
    /// Over the light: "?", "!", health bars, projectiles and drops.
    void draw_signs() const;

private:
    bool is_near_screen(const Monster& monster, float tiles) const;
    Vec2 on_screen(const Monster& monster) const;
    void add_marks(const Monster& monster, std::vector<Figure>& figures) const;
    Figure fan(Vec2 from, Vec2 heading, float degrees, float range, Color color) const;
    Figure body_of(const Monster& monster) const;
    void draw_sign(const Monster& monster) const;
    void draw_projectile(const Projectile& projectile) const;
};

}  // namespace glimmerdeep
