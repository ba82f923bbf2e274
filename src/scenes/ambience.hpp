// Backdrops, weather, smoke, beams and shaking. Each is a pure function of time, and touches no game state.
#pragma once

#include "glimmerdeep/content/scenery.hpp"
#include "glimmerdeep/scenes/sprites.hpp"
#include "glimmerdeep/ui/painter.hpp"

namespace glimmerdeep {

/// A picture of assets/backdrops, with its looping layer of life if it has one.
void draw_backdrop(const Painter& painter, Sprites& sprites, const std::string& name, Point offset = {});
void draw_weather(const Painter& painter, Weather weather, Point camera = {});
void draw_smoke(const Painter& painter, Point chimney);
/// All that it can cover, relative to the chimney.
constexpr Rect smoke_reach{-12, -54, 44, 58};
void draw_beam(const Painter& painter, const Beam& beam, Point camera);
/// Where a shaking screen is, with `ticks_left` to go.
Point shake_offset(int ticks_left, int strength);

}  // namespace glimmerdeep
