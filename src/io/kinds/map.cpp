#include "map.hpp"

#include <array>

#include <fmt/core.h>

#include "glimmerdeep/io/spelling.hpp"
#include "kinds.hpp"

namespace glimmerdeep::loading {
namespace {

constexpr Words facings{"down left right up"};

enum class Class : std::uint8_t {
    spawn,
    door,
    person,
    chest,
    spot,
    trigger,
    zone,
    monster,
    route,
    cover,
    haven,
    light,
    beam,
    wall,
    low
};
constexpr std::array<ObjectClass, 15> classes{{
    {"spawn", "point", 0x40ff80, "Where the party arrives. Every map has one named start."},
    {"door", "rectangle", 0x40c0ff, "Walking in travels to another map."},
    {"person", "point", 0xffe060, "Someone to talk to, standing on this point."},
    {"chest", "point", 0xffa030, "Opens once."},
    {"spot", "rectangle", 0xffffff, "Something to examine."},
    {"trigger", "rectangle", 0xff60e0, "Walking in runs an event."},
    {"zone", "rectangle", 0xb070ff, "Random encounters. Where zones overlap, the smallest holds."},
    {"monster", "point", 0xff5050, "A field enemy's post."},
    {"route", "polyline", 0xff9080, "The waypoints of a monster's patrol."},
    {"cover", "point", 0x90d0a0, "A place where a hurt monster hides."},
    {"haven", "rectangle", 0x60ffe0, "While the party is inside, monsters give up the chase and notice nothing."},
    {"light", "point", 0xfff0b0, "A light with no picture."},
    {"beam", "polyline", 0xc0f0ff, "A ray of light, drawn over everything."},
    {"wall", "any closed shape", 0xff3030, "Stops feet and sight."},
    {"low", "any closed shape", 0x3080ff, "Stops feet, but not sight or arrows."},
}};

/// One object on its way into a map. When the tables document themselves, both are blank.
struct Placing {
    MapData& map;
    const TiledObject& object;
    const std::map<int, const TiledObject*>& routes;
};

struct RouteRef {
    const std::map<int, const TiledObject*>& routes;

    bool read(const Json& json, std::vector<Vec2>& waypoints, Reader& reader) const {
        int id = 0;
        if (!tiled_id.read(json, id, reader)) return false;
        const auto route = routes.find(id);
        if (route == routes.end()) return refuse(json, "a reference to an object of class route", reader);
        waypoints = route->second->outline();
        return true;
    }
    static Shape shape(const std::vector<Vec2>& /*waypoints*/, Manual& /*manual*/) {
        return {.form = Shape::Form::object_reference};
    }
};

std::string name_of(const TiledObject& object) {
    return object.name.empty() ? "#" + std::to_string(object.id) : object.name;
}

template <class Object>
Object& add_object(Fields& fields, std::vector<Object>& objects, const TiledObject& source) {
    Object& object = objects.emplace_back();
    object.name = name_of(source);
    object.area = bounds_of(source.outline());
    describe(fields, static_cast<Presence&>(object));
    return object;
}

void describe(Fields& fields, Spawn& spawn) {
    fields.add("facing", spawn.facing, facings, "Which way the party looks.");
}

void describe(Fields& fields, Door& door) {
    fields.require("map", door.map, Ref{}, "Where it leads.");
    add_spawn(fields, door.map, door.spawn);
}

void describe(Fields& fields, Person& person) {
    person.sprite = fields.asset_or_none(field_sheets, person.name);
    fields.add("sprite", person.sprite, field_sheets, "Their sheet; the one named like the object, else a stand-in.");
    fields.add("event", person.event, ref_or_none, "What talking to them runs.");
    fields.add("facing", person.facing, facings, "Which way they look.");
    fields.add("wander", person.wander, Real{0, 100}, "How many tiles they stray.");
}

void describe(Fields& fields, Chest& chest) {
    fields.add("item", chest.item, ref_or_none, "What it holds.");
    fields.add("count", chest.count, item_count, "How many.");
    fields.add("gold", chest.gold, amount, "Gold that it holds.");
    fields.check(chest.item || chest.gold > 0, "item gold", R"(a chest needs an "item" or "gold")");
}

void describe(Fields& fields, Spot& spot) {
    fields.add("event", spot.event, ref_or_none, "What examining it runs.");
    fields.add("text", spot.text, Text{}, "What it shows, if it has no event.");
    fields.check(spot.event || !spot.text.empty(), "event text", R"(a spot needs an "event" or a "text")");
}

void describe(Fields& fields, MonsterPost& post, const RouteRef& route) {
    fields.require("kind", post.kind, Ref{}, "Which field enemy.");
    fields.add("facing", post.facing, facings, "Which way it looks.");
    fields.add("route", post.route, route, "The route that it patrols.");
}

void describe(Fields& fields, Light& light) {
    fields.require("radius", light.radius, Real{0, 2048}, "How many pixels it reaches.");
    fields.add("color", light.color, HexColor{}, "Its color at the centre.");
    describe(fields, light.presence);
}

void describe(Fields& fields, Beam& beam) {
    fields.add("color", beam.color, HexColor{}, "Its color.");
    describe(fields, beam.presence);
}

void place(Fields& fields, Class which, const Placing& placing) {
    const auto& [map, object, routes] = placing;
    const Vec2 centre = bounds_of(object.outline()).centre();
    switch (which) {
        case Class::spawn:
            return describe(fields, add_object(fields, map.spawns, object));
        case Class::door:
            return describe(fields, add_object(fields, map.doors, object));
        case Class::person:
            return describe(fields, add_object(fields, map.people, object));
        case Class::chest:
            return describe(fields, add_object(fields, map.chests, object));
        case Class::spot:
            return describe(fields, add_object(fields, map.spots, object));
        case Class::trigger:
            fields.require("event", add_object(fields, map.triggers, object).event, Ref{}, "What it runs.");
            return;
        case Class::zone:
            fields.require("zone", add_object(fields, map.zones, object).zone, Ref{}, "Whose groups are met here.");
            return;
        case Class::monster:
            return describe(fields, add_object(fields, map.monsters, object), RouteRef{routes});
        case Class::cover:
            return map.cover.push_back(centre);
        case Class::haven:
            add_object(fields, map.havens, object);
            return;
        case Class::light:
            return describe(fields, map.scenery.lights.emplace_back(Light{centre}));
        case Class::beam:
            return describe(fields, map.scenery.beams.emplace_back(Beam{object.outline()}));
        case Class::wall:
        case Class::low: {
            Presence checked;  // It is among the walls already, with those of the tiles.
            return describe(fields, checked);
        }
        case Class::route:
            return;
    }
}

/// A prop may have any class of its own; another object with an unknown class is a mistake.
std::optional<Class> class_named(const TiledObject& object, Reader& reader) {
    const auto known = std::ranges::find_if(classes, [&](auto& each) { return same_word(object.type, each.name); });
    if (known != classes.end()) return static_cast<Class>(known - classes.begin());
    if (object.gid != 0) return std::nullopt;
    std::array<std::string_view, classes.size()> names;
    std::ranges::transform(classes, names.begin(), &ObjectClass::name);
    reader.problems.error(object.type_place,
                          "unknown class " + in_quotes(object.type) + suggestion(object.type, names));
    return std::nullopt;
}

void check_shape(const TiledObject& object, Class which, Reader& reader) {
    const ObjectClass& wanted = classes[static_cast<int>(which)];
    const bool needs_area = wanted.shape != "point" && wanted.shape != "polyline" && which != Class::spot;
    if (needs_area && (object.form == TiledObject::Form::polyline || bounds_of(object.outline()).empty())) {
        reader.problems.error(object.place, fmt::format("a {} needs an area; draw it as a rectangle", wanted.name));
    }
}

/// True if every object was understood, so that one which is not there is truly missing.
bool place_objects(const std::vector<TiledObject>& objects, MapData& map, Reader& reader) {
    std::map<int, const TiledObject*> routes;
    for (const TiledObject& object : objects) {
        if (same_word(object.type, "route")) routes[object.id] = &object;
    }
    bool is_whole = true;
    std::set<std::string_view> names;
    for (const TiledObject& object : objects) {
        const std::optional<Class> which = class_named(object, reader);
        is_whole &= which || object.gid != 0;
        if (!which) continue;
        if (which == Class::monster && std::ssize(map.monsters) == monster_limit) {
            return reader.problems.error(object.place,
                                         fmt::format("a map may have at most {} monsters", monster_limit));
        }
        check_shape(object, *which, reader);
        Fields fields(object.properties.json(), reader);
        place(fields, *which, {map, object, routes});
        fields.finish();
        // Saves and events know these by name.
        const bool needs_own_name = *which <= Class::monster && *which != Class::door && *which != Class::zone;
        if (needs_own_name && !object.name.empty() && !names.insert(object.name).second) {
            reader.problems.error(object.name_place, "two objects are named " + in_quotes(object.name));
        }
        reader.object_places.try_emplace({map.id, name_of(object)}, object.place);
    }
    return is_whole;
}

}  // namespace

bool is_map_file(const fs::path& path) { return extension_of(path) == ".json" || extension_of(path) == ".tmj"; }

std::span<const ObjectClass> object_classes() { return classes; }

void document_object_classes(Manual& manual) {
    for (std::size_t index = 0; index < classes.size(); ++index) {
        Fields fields(manual[classes[index].record()], manual);
        MapData blank;
        place(fields, static_cast<Class>(index), {blank, {}, {}});
    }
}

void describe(Fields& fields, MapData& map) {
    add_display_name(fields, map);
    fields.add("music", map.music, music, "What plays here.");
    fields.add("backdrop", map.backdrop, backdrops, "The picture behind battles here.");
    fields.add("ambient", map.scenery.ambient, HexColor{}, "Multiplies the scene; lights add to it.");
    fields.add("weather", map.scenery.weather, Words{"none fireflies leaves motes"}, "What drifts through the air.");
}

void read_map(TiledMap tiled, MapData& map, Reader& reader) {
    map.scenery = std::move(tiled.scenery);
    map.collision = std::move(tiled.collision);
    map.barriers = std::move(tiled.barriers);
    if (const Point grid = map.scenery.grid; grid != Point{tile_size, tile_size}) {
        reader.problems.error(tiled.grid_place, fmt::format("the game's tiles are {0}x{0} pixels, not {1}x{2}",
                                                            tile_size, grid.x, grid.y));
    }
    Fields fields(tiled.properties.json(), reader);
    describe(fields, map);
    fields.finish(Fields::Others::warn_of_slips);
    if (place_objects(tiled.objects, map, reader) && tiled.is_whole && !find_named(map.spawns, "start")) {
        reader.problems.error(tiled.layers_place, R"(a map needs a point object of class spawn named "start")");
    }
}

}  // namespace glimmerdeep::loading
