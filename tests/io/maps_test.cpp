// Tiled maps: their pictures, their walls and their objects.
#include <array>

#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "glimmerdeep/core/random.hpp"
#include "glimmerdeep/io/map_file.hpp"
#include "glimmerdeep/platform/image.hpp"
#include "glimmerdeep/ui/pictures.hpp"
#include "io/tiny_game.hpp"

namespace glimmerdeep::test {
namespace {

/// The number of pixels with a channel further off than rounding explains.
int count_differences(const Image& a, const Image& b) {
    int count = 0;
    for (int y = 0; y < a.size().y; ++y) {
        for (int x = 0; x < a.size().x; ++x) {
            const auto differs = [&](int shift) {
                return std::abs(static_cast<int>(a.at({x, y}) >> shift & 255) -
                                static_cast<int>(b.at({x, y}) >> shift & 255)) > 2;
            };
            count += std::ranges::any_of(std::array{0, 8, 16, 24}, differs) ? 1 : 0;
        }
    }
    return count;
}

MapData cave_of(const TinyGame& tiny, std::string_view text) {
    tiny.mod.write("maps/cave.tmj", text);
    const Content content = tiny.load();
    return content.maps[content.maps.find("cave")];
}

/// One row a line: `#` for a wall, `~` for a low one.
Lines picture_of(const CollisionGrid& grid, const Rect& cells) {
    Lines rows(cells.height);
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) rows[y] += ".~#"[static_cast<int>(grid.at(cells.corner() + Point{x, y}))];
    }
    return rows;
}

/// Its tile 1 is solid in its top right quarter, where it also has a light.
constexpr std::string_view rock_tileset = R"("tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "image": "rock.png",
    "objectgroup": {"objects": [{"x": 16, "y": 0, "width": 16, "height": 16}]},
    "properties": [{"name": "light_radius", "value": 50}, {"name": "light_x", "value": 24}, {"name": "light_y", "value": 8}]}]}])";

std::string map_of_layers(std::string_view layers, std::string_view size = R"("width": 2, "height": 1)") {
    return fmt::format(R"({{{}, "tilewidth": 32, "tileheight": 32, {}, "layers": [{}, {{"type": "objectgroup",
        "objects": [{{"class": "spawn", "name": "start", "x": 8, "y": 24}}]}}]}})",
                       size, rock_tileset, layers);
}

std::string tile_layer(std::string_view members) {
    return fmt::format(R"({{"type": "tilelayer", "width": 2, "height": 1, {}}})", members);
}

struct RockyGame : TinyGame {
    RockyGame() { write_picture(mod.path() / "maps/rock.png", {32, 32}); }
};

}  // namespace

// Tiled 1.8 saved these maps, and `tmxrasterizer --no-smoothing NAME.tmj NAME.png` drew the pictures.
TEST_CASE("A map's picture is the one that Tiled draws", "[io]") {
    const std::string name = GENERATE("flips_csv", "flips_base64", "flips_zlib", "flips_gzip", "flips_zstd", "embedded",
                                      "render_order", "objects", "alignment", "groups", "infinite", "slanted");
    CAPTURE(name);
    const TempFolder folder;
    const auto drawn = folder.path() / "out.png";
    const CommandResult result = run({"map", fixture("tiled/" + name + ".tmj"), "--png", drawn});
    REQUIRE(result.err.empty());
    const Image ours = Pictures({}).in_file(drawn).image();
    const Image theirs =
        Pictures({})
            .in_file(fixture("tiled/" + name.substr(0, name.starts_with("flips") ? 5 : name.size()) + ".png"))
            .image();
    REQUIRE(ours.size() == theirs.size());
    CHECK(count_differences(ours, theirs) == 0);
}

TEST_CASE("The overlay adds walls to a map's picture, and no input is overwritten", "[io]") {
    const RockyGame tiny;
    const auto map = tiny.mod.write("maps/cave.tmj", map_of_layers(tile_layer(R"("data": [0, 1])")));
    const auto drawn = tiny.mod.path() / "out.png";
    REQUIRE(run({"map", "cave", "--data", tiny.mod.path(), "--png", drawn, "--overlay"}).status == 0);
    const Image picture = Pictures({}).in_file(drawn).image();
    CHECK(picture.at({60, 4}) != 0);
    CHECK(picture.at({40, 4}) == 0);
    CHECK(run({"map", map, "--png", tiny.mod.path() / "maps/rock.png"}).status == 2);
    CHECK(run({"map", map}).status == 2);
    CHECK(run({"map", "nowhere", "--png", drawn}).status == 2);
}

TEST_CASE("Objects become what their class says", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("field_enemies/rat.json", "{}");
    const MapData cave = cave_of(
        tiny, map_with({map_object("Door", "", R"("id": 7, "x": 0, "y": 96, "width": 32, "height": 64)",
                                   {{"map", R"("room")"}, {"unless", R"("shut")"}}),
                        map_object("chest", "box", R"("x": 100, "y": 110)",
                                   {{"item", R"("potion")"}, {"count", "2"}, {"if", R"("")"}}),
                        map_object("monster", "rat", R"("x": 1, "y": 2)", {{"kind", R"("rat")"}, {"route", "9"}}),
                        map_object("route", "",
                                   R"("id": 9, "x": 10, "y": 20, "polyline": [{"x": 0, "y": 0}, {"x": 5, "y": 6}])"),
                        map_object("light", "", R"("x": 3, "y": 4)", {{"radius", "80"}, {"color", R"("#ff102030")"}})},
                       R"("properties": [{"name": "weather", "value": "leaves"}, {"name": "author", "value": "me"}])"));
    CHECK(cave.scenery.weather == Weather::leaves);
    CHECK(cave.doors.at(0).name == "#7");
    CHECK(cave.doors.at(0).area == Area{0, 96, 32, 64});
    CHECK(cave.doors.at(0).unless_flags == Lines{"shut"});
    CHECK(cave.chests.at(0).position() == Vec2{100, 110});
    CHECK(cave.chests.at(0).count == 2);
    CHECK(cave.monsters.at(0).route == std::vector<Vec2>{{10, 20}, {15, 26}});
    CHECK(cave.scenery.lights.at(0).color == Color::hex(0x102030));
}

TEST_CASE("A cell is solid when its centre lies in a shape", "[io]") {
    const MapData cave = cave_of(
        TinyGame(),
        map_with(
            {map_object("low", "", R"("x": 8, "y": 8, "width": 32, "height": 16)"),
             map_object("wall", "", R"("x": 96, "y": 0, "width": 48, "height": 16, "rotation": 90)"),
             map_object("wall", "",
                        R"("x": 0, "y": 16, "polygon": [{"x": 0, "y": 0}, {"x": 50, "y": 48}, {"x": 0, "y": 48}])"),
             map_object("low", "", R"("x": 96, "y": 0, "width": 64, "height": 64, "ellipse": true)")}));
    CHECK(picture_of(cave.collision, {0, 0, 10, 4}) == Lines{"~~...#.~~.", "#....#~~~~", "##...#~~~~", "###....~~."});
}

TEST_CASE("A tile's walls and light turn with it", "[io]") {
    static constexpr std::uint32_t across = 1U << 31;
    static constexpr std::uint32_t down = 1U << 30;
    static constexpr std::uint32_t diagonal = 1U << 29;
    const auto [flips, light] = GENERATE(table<std::uint32_t, Vec2>(
        {{0, {56, 8}}, {across, {40, 8}}, {down, {56, 24}}, {diagonal, {40, 24}}, {diagonal | across, {56, 24}}}));
    const MapData cave = cave_of(RockyGame(), map_of_layers(tile_layer(fmt::format(R"("data": [0, {}])", 1 | flips))));
    CHECK(cave.scenery.lights.at(0).position == light);
    Lines expected{"....", "...."};
    expected[cell_at(light).y][cell_at(light).x] = '#';
    CHECK(picture_of(cave.collision, {0, 0, 4, 2}) == expected);
}

TEST_CASE("A hidden layer keeps its walls, and loses its pictures and lights", "[io]") {
    const MapData cave =
        cave_of(RockyGame(), map_of_layers(tile_layer(R"("visible": false, "data": [1.0, /* gap */ "0"])")));
    CHECK(cave.collision.at({1, 0}) == Cell::wall);
    CHECK(cave.scenery.layers.empty());
    CHECK(cave.scenery.lights.empty());
}

TEST_CASE("Walls and props that come and go with flags stay out of the grid", "[io]") {
    const MapData cave =
        cave_of(RockyGame(), map_with({map_object("wall", "", R"("width": 32, "height": 32)", {{"if", R"("a, b")"}}),
                                       map_object("", "", R"("gid": 1, "x": 32, "y": 32)", {{"unless", R"("c")"}})},
                                      rock_tileset));
    CHECK(picture_of(cave.collision, {0, 0, 4, 2}) == Lines{"....", "...."});
    REQUIRE(cave.barriers.size() == 2);
    CHECK(cave.barriers[0].presence.if_flags == Lines{"a", "b"});
    CHECK(cave.barriers[1].area == Area{48, 0, 16, 16});
    CHECK(cave.scenery.lights.at(0).presence.unless_flags == Lines{"c"});
}

TEST_CASE("A repeating image layer fills the map", "[io]") {
    const MapData cave = cave_of(
        RockyGame(), map_of_layers(R"({"type": "imagelayer", "image": "rock.png", "offsetx": 40, "repeatx": true})"));
    std::vector<float> places;
    places.reserve(cave.scenery.props.size());
    for (const Prop& prop : cave.scenery.props) places.push_back(prop.bottom_left.x);
    CHECK(places == std::vector<float>{-24, 8, 40, 72});
}

TEST_CASE("An infinite map is cut to its tiles, and its objects move with them", "[io]") {
    const MapData cave = cave_of(RockyGame(), map_of_layers(R"({"type": "tilelayer", "chunks": [
        {"x": -4, "y": -1, "width": 2, "height": 1, "data": [0, 1]}, {"x": 0, "y": 0, "width": 2, "height": 1, "data": [1, 0]}]})",
                                                            R"("infinite": true, "width": 0, "height": 0)"));
    CHECK(cave.scenery.size == Point{4, 2});
    CHECK(cave.spawns.at(0).position() == Vec2{104, 56});
}

TEST_CASE("An object takes from its template what it does not give itself", "[io]") {
    const RockyGame tiny;
    tiny.mod.write("maps/chest.json",
                   R"({"type": "template", "object": )" +
                       map_object("chest", "", R"("point": true)", {{"item", R"("potion")"}, {"count", "2"}}) + "}");
    const MapData cave = cave_of(
        tiny, map_with({R"({"template": "chest.json", "name": "a", "x": 5, "y": 6})",
                        R"({"template": "chest.json", "name": "b", "properties": [{"name": "count", "value": 9}]})",
                        map_object("chest", "c", R"("gid": 1, "x": 64, "y": 96)", {{"gold", "1"}})},
                       rock_tileset));
    REQUIRE(cave.chests.size() == 3);
    CHECK(std::pair(cave.chests[0].count, cave.chests[1].count) == std::pair(2, 9));
    CHECK(cave.chests[1].item);
    CHECK(cave.chests[2].position() == Vec2{80, 96});
    CHECK(cave.scenery.props.empty());
}

TEST_CASE("The overlay names a zone as the game does, over its template", "[io]") {
    const TinyGame tiny;
    tiny.mod.write("zone.tj", R"({"object": )" + map_object("zone", "", R"("x": 0)", {{"zone", R"("bog")"}}) + "}");
    const auto file = tiny.mod.write(
        "cave.tmj", map_with({R"({"template": "zone.tj", "properties": [{"name": "zone", "value": "fen"}]})"}));
    CHECK(load_map_file(file, tiny.folders).map.value().markings.at(1).label == "fen");
}

TEST_CASE("A broken tileset is reported once, however many maps use it", "[io]") {
    const TinyGame tiny;
    for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        tiny.mod.write(fmt::format("maps/{}.json", name),
                       map_with({R"({"gid": 3})"}, R"("tilesets": [{"firstgid": 1, "source": "rocks.tsj"}])"));
    }
    CHECK(tiny.errors_with("maps/rocks.tsj", R"({"tiles": 1})") == R"("tiles" must be a list in [ ], not 1)");
}

TEST_CASE("A small map that multiplies into a huge one is refused", "[io]") {
    const RockyGame tiny;
    write_picture(tiny.mod.path() / "maps/dot.png", {1, 1});
    const std::string dots = R"({"type": "imagelayer", "image": "dot.png", "repeatx": true, "repeaty": true})";
    CHECK_THAT(tiny.errors_with("maps/cave.json", map_of_layers(dots, R"("width": 1024, "height": 1024)")),
               Catch::StartsWith("the maps have too many walls, lights, repeated images"));
}

TEST_CASE("A damaged map is read or refused, and whatever is read can be drawn", "[io]") {
    const std::string name = GENERATE("objects", "groups", "embedded", "infinite");
    const TempFolder folder;
    copy(fixture("tiled/sets"), folder.path() / "sets");
    const std::string whole = read_file(fixture("tiled/" + name + ".tmj"));
    const std::array<std::string_view, 9> junk{"0", "-1", "1e9", "0.001", "null", "[]", "{}", "\"\"", "4294967295"};
    Random random{1};
    for (int trial = 0; trial < 100; ++trial) {
        std::string text = whole;
        const std::size_t value = text.find(": ", random.below(static_cast<int>(text.rfind(": ")))) + 2;
        text.replace(value, text.find_first_of(",\n", value) - value, junk[random.below(junk.size())]);
        const CommandResult result = run({"map", folder.write("map.tmj", text), "--png", folder.path() / "out.png"});
        CAPTURE(text, result.err);
        REQUIRE(result.status == (result.err.empty() ? 0 : 1));
    }
}

TEST_CASE("Each mistake in a map gives one message that says what to do", "[io]") {
    const std::string place = R"("x": 99, "y": 99, "width": 9, "height": 9)";
    std::string many_layers = R"({"type": "tilelayer", "width": 1024, "height": 1024})";
    for (int doubling = 0; doubling < 6; ++doubling) many_layers += "," + many_layers;
    const auto [text, message] = GENERATE_COPY(table<std::string, std::string>({
        {"<?xml version=\"1.0\"?><map/>",
         "this is XML, and only JSON is read; in Tiled, choose File > Save As and a JSON format"},
        {map_with({}, R"("orientation": "isometric")"),
         R"(only orthogonal maps are read, not "isometric"; in Tiled, change Map > Map Properties > Orientation)"},
        {"{}", "this is not a Tiled map: it has no layers"},
        {R"({"width": 9, "height": 9, "tilewidth": 32, "tileheight": 32, "layers": []})",
         R"(a map needs a point object of class spawn named "start")"},
        {map_of_layers("{\"type\": \"group\"}", R"("width": 1025, "height": 1)"),
         R"("width" must be a whole number from 1 to 1024, not 1025)"},
        {map_of_layers(many_layers), "the maps' layers hold more than 33554432 tiles in all"},
        {map_of_layers(tile_layer(R"("data": [1])")), "this lists 1 tiles, not the 2 that its width and height need"},
        {map_of_layers(tile_layer(R"("data": [1, -1])")), "this must be a tile's number, not -1"},
        {map_of_layers(tile_layer(R"("data": [1, 1,])")), "JSON allows no comma before a closing bracket; remove it"},
        {map_of_layers(tile_layer(R"("data": [2, 3])")), "tile 2 is in none of the map's tilesets"},
        {map_of_layers(tile_layer(R"("data": "AQAA!AAAAAA=")")), "this does not unpack to the layer's 2 tiles"},
        // A thousand zero bytes, where there is room for eight.
        {map_of_layers(tile_layer(R"("compression": "zlib", "data": "eJxjYBgFo2AUDHcAAAPoAAE=")")),
         "this does not unpack to the layer's 2 tiles"},
        {map_with({map_object("dor", "", place)}), R"(unknown class "dor"; did you mean "door"?)"},
        {map_with({map_object("door", "", place, {{"map", R"("rooom")"}})}),
         R"(unknown map "rooom"; did you mean "room"?)"},
        {map_with({map_object("door", "", place, {{"map", R"("room")"}, {"spawn", R"("east")"}})}),
         R"(map "room" has no spawn named "east"; choose from start)"},
        {map_with({map_object("door", "", R"("x": 1)", {{"map", R"("room")"}})}),
         "a door needs an area; draw it as a rectangle"},
        {map_with({map_object("chest", "box", place)}), R"(a chest needs an "item" or "gold")"},
        {map_with({map_object("spawn", "start", place)}), R"(two objects are named "start")"},
    }));
    CHECK(RockyGame().errors_with("maps/cave.json", text) == message);
}

}  // namespace glimmerdeep::test
