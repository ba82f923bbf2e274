// What is laid over a map: hints for the player, and the designer's overlay.
#pragma once

#include "glimmerdeep/scenes/stage.hpp"
#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep {

void draw_place_name(const Painter& painter, std::string_view name, float shown);
/// Marks what confirm would address.
void draw_focus_hint(Stage& stage, const Painter& painter, const Field& field, Point camera);
void draw_party_health(Stage& stage, const Painter& painter);
/// How near the next roll for an encounter is.
void draw_danger(const Stage& stage, const Painter& painter, const ZoneData& zone);
void draw_debug_overlay(const Stage& stage, const Painter& painter, const Field& field, Point camera);

}  // namespace glimmerdeep
