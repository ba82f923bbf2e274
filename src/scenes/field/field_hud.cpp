#include "field_hud.hpp"

#include <array>
#include <ranges>

#include <fmt/core.h>

#include "glimmerdeep/game/wayfinding.hpp"
#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

Rect on_screen(const Area& area, Point camera) {
    const Point corner = rounded(area.corner()) - camera;
    return {corner.x, corner.y, rounded(area.width), rounded(area.height)};
}

void label(const Painter& painter, std::string_view text, Point at, Color color, Align align = Align::left) {
    painter.text(text, at, {.color = color, .align = align, .small = true, .outlined = true});
}

std::string_view verb_for(const Steps& steps) {
    if (has_step<step::Save>(steps)) return "Rest";
    if (has_step<step::Shop>(steps)) return "Trade";
    if (has_step<step::Give>(steps)) return "Take";
    // Whatever makes a noise or moves the party is a mechanism.
    return has_step<step::Sound>(steps) || has_step<step::Travel>(steps) ? "Use" : "Look";
}

void draw_walls(const Painter& painter, const CollisionGrid& grid, Point camera) {
    const Point first = cell_at(to_vec(camera));
    for (int y = first.y; y * cell_size < camera.y + screen_height; ++y) {
        for (int x = first.x; x * cell_size < camera.x + screen_width; ++x) {
            if (grid.is_open({x, y})) continue;
            const Color color = grid.at({x, y}) == Cell::wall ? ink::bad : ink::mana;
            painter.canvas.fill(Rect{x * cell_size, y * cell_size, cell_size, cell_size}.moved(-camera),
                                color.faded(0.25F));
        }
    }
}

void draw_monster_plans(const Painter& painter, const Field& field, Point camera) {
    for (const Monster& monster : field.monsters().all()) {
        if (monster.gone) continue;
        const std::vector<Vec2>& route = field.map().monsters[monster.post].route;
        for (std::size_t leg = 1; leg < route.size(); ++leg)
            painter.canvas.line(rounded(route[leg - 1]) - camera, rounded(route[leg]) - camera, ink::mana);
        const Point feet = rounded(monster.position) - camera;
        Point from = feet;
        for (const Vec2 turn : monster.course.turns | std::views::reverse) {
            painter.canvas.line(from, rounded(turn) - camera, ink::gold);
            from = rounded(turn) - camera;
        }
        if (screen_bounds.contains(feet))
            label(painter, fmt::format("{} {}", name_of(monster.state), monster.hp), feet + Point{0, 10}, ink::gold,
                  Align::centre);
    }
}

}  // namespace

void draw_place_name(const Painter& painter, std::string_view name, float shown) {
    if (shown > 0 && !name.empty()) painter.banner(name, rounded(44 * ease_out(shown)) - 32);
}

void draw_focus_hint(Stage& stage, const Painter& painter, const Field& field, Point camera) {
    const Field::Focus focus = field.focus();
    if (focus.object == nullptr) return;
    int height = 20;
    std::string_view action = "Look";
    if (const Spot* spot = find_among(field.map().spots, focus.object)) {
        if (spot->event) action = verb_for(stage.content.events[spot->event].steps);
    } else if (const Person* person = find_among(field.map().people, focus.object)) {
        action = "Talk";
        height = -stage.sprites.get_or_stand_in("field", person->sprite).body().y;
    } else {
        action = "Open";
    }
    const Rect area = on_screen(focus.area, camera);
    const int hero_top = rounded(stage.state.world.position).y - camera.y - 44;
    const int y = std::min(area.centre().y - height, hero_top) - 13 - rounded(2 * painter.pulse(1.2F));
    const std::string key = stage.label_of(Button::confirm);
    const int width = painter.prompt_width(key, action) + 7;
    const Rect plate{area.centre().x - width / 2, std::max(y, 4) - 3, width, 16};
    painter.plate(plate);
    painter.prompt(key, action, plate.corner() + Point{2, 3}, ink::plain);
}

void draw_party_health(Stage& stage, const Painter& painter) {
    int y = 8;
    painter.plate({6, 5, 116, stage.state.party.size() * 13 + 4});
    for (const Hero& hero : stage.state.party) {
        const float share = static_cast<float>(hero.hp) / stats_of(stage.content, hero).max_hp;
        painter.text(stage.content.characters[hero.character].display_name, {10, y}, {.small = true, .max_width = 42});
        painter.bar({54, y + 3, 40, 4}, share, health_color(share));
        painter.text(std::to_string(hero.hp), {118, y}, {.align = Align::right, .small = true});
        y += 13;
    }
}

void draw_danger(const Stage& stage, const Painter& painter, const ZoneData& zone) {
    if (zone.encounter_rate <= 0 || stage.settings.encounter_rate == 0) return;
    // From the rules and the count alone: the threshold that was drawn stays a secret.
    const EncounterRules& rules = stage.content.rules.encounters;
    const int count = stage.state.world.steps.count;
    const int level =
        count + 1 < rules.threshold_min
            ? 0
            : (2 * count < rules.threshold_min + rules.threshold_max || zone.encounter_rate < 0.25 ? 1 : 2);
    constexpr std::array words{"Calm", "Wary", "Danger"};
    constexpr std::array colors{ink::good, ink::gold, ink::bad};
    const Rect plate{screen_width - 70, 6, 64, 15};
    painter.plate(plate, 0.8F);
    for (int pip = 0; pip < 3; ++pip) {
        painter.canvas.fill({plate.x + 5 + pip * 5, plate.y + 8 - pip * 2, 3, 4 + pip * 2},
                            pip <= level ? colors.at(level) : ink::disabled.faded(0.5F));
    }
    painter.text(words.at(level), {plate.x + 23, plate.y + 3}, {.color = colors.at(level), .small = true});
}

void draw_debug_overlay(const Stage& stage, const Painter& painter, const Field& field, Point camera) {
    const MapData& map = field.map();
    draw_walls(painter, field.grid(), camera);
    const auto outline = [&](const MapObject& object, std::string_view text, Color color) {
        const Rect box = on_screen(object.area, camera);
        painter.canvas.frame(box, color);
        if (box.overlaps(screen_bounds)) label(painter, text, box.clipped(screen_bounds).corner() + Point{3, 3}, color);
    };
    for (const ZoneArea& zone : map.zones) outline(zone, stage.content.zones[zone.zone].id, ink::good);
    for (const Door& door : map.doors) outline(door, "to " + stage.content.maps[door.map].id, ink::resonance);
    for (const Trigger& trigger : map.triggers) outline(trigger, trigger.name, ink::warning);
    for (const MapObject& haven : map.havens) outline(haven, "haven", ink::plain);
    for (const Vec2 spot : map.cover)
        label(painter, "cover", rounded(spot) - camera - Point{0, 5}, ink::mana, Align::centre);
    draw_monster_plans(painter, field, camera);

    const WorldState& world = stage.state.world;
    const ZoneData* zone = field.zone();
    painter.plate({4, screen_height - 19, screen_width - 8, 15});
    label(painter,
          fmt::format("{}  tile {:.1f}, {:.1f}   steps {} of {}   {}{}", map.id, world.position.x / tile_size,
                      world.position.y / tile_size, world.steps.count, world.steps.threshold,
                      zone == nullptr ? "no zone" : fmt::format("zone {} at {}", zone->id, zone->encounter_rate),
                      field.hero_is_safe() ? "   safe" : ""),
          {9, screen_height - 16}, ink::plain);
}

}  // namespace glimmerdeep
