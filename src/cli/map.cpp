#include <ostream>

#include <fmt/core.h>

#include "diagnostics.hpp"
#include "glimmerdeep/io/map_file.hpp"
#include "glimmerdeep/io/spelling.hpp"
#include "glimmerdeep/platform/font.hpp"
#include "glimmerdeep/platform/png.hpp"
#include "glimmerdeep/scenes/scenery_painter.hpp"
#include "subcommands.hpp"

namespace glimmerdeep {
namespace {

constexpr std::int64_t most_pixels = 8192 * 8192;

void draw_walls(Canvas& canvas, const MapFile& map) {
    for (int y = 0; y < map.collision.size().y; ++y) {
        for (int x = 0; x < map.collision.size().x; ++x) {
            const Cell cell = map.collision.at({x, y});
            if (cell == Cell::open) continue;
            canvas.fill(Rect{x * cell_size, y * cell_size, cell_size, cell_size}.moved(-map.frame.corner()),
                        Color::hex(cell == Cell::wall ? 0xff3030 : 0x3080ff).faded(0.35F));
        }
    }
}

void draw_marking(Canvas& canvas, const Marking& marking, const Rect& frame, Font& font) {
    // Held near the picture, so that a line to a stray far corner takes no longer than any other.
    std::vector<Point> corners;
    corners.reserve(marking.corners.size() + 1);
    for (const Vec2 corner : marking.corners)
        corners.push_back(frame.grown(256).nearest_to(rounded(corner)) - frame.corner());
    if (corners.size() == 1) canvas.fill_ellipse(corners[0], {5, 5}, marking.color);
    if (marking.closed) corners.push_back(corners.front());
    for (std::size_t index = 1; index < corners.size(); ++index) {
        for (const Point width : {Point{}, Point{1, 1}})
            canvas.line(corners[index - 1] + width, corners[index] + width, marking.color);
    }
    if (marking.label.empty()) return;
    const Image& label = font.render(font.fit(marking.label, 200));
    const Point at = corners[0] + Point{5, 3};
    canvas.fill({at.x - 1, at.y, label.size().x + 2, label.size().y - 2 * Font::overhang}, Color::hex(0).faded(0.7F));
    canvas.draw(label, at - Point{0, Font::overhang}, {.tint = marking.color});
}

Canvas picture_of(const MapFile& map) {
    if (std::int64_t{map.frame.width} * map.frame.height > most_pixels) {
        throw std::runtime_error(fmt::format("the picture would be {}x{} pixels; the limit is {} in all",
                                             map.frame.width, map.frame.height, most_pixels));
    }
    Pictures pictures({});
    for (const std::string& file : map.scenery.images) {
        if (pictures.in_file(file).image().bounds().empty()) throw std::runtime_error(file + " is a damaged picture");
    }
    Canvas canvas(map.frame.size());
    SceneryPainter(map.scenery, {}, pictures).draw_as_tiled({canvas, map.frame.corner()});
    return canvas;
}

class MapPicture : public Subcommand {
public:
    Description describe() override {
        return {"map",
                "Draw a Tiled map to a PNG",
                {{"file", &file_, "A Tiled JSON map, or the id of one of the game's"},
                 {"--png", &png_, "The picture to write"},
                 {"--overlay", &overlay_, "Add walls, zones, patrols and other objects"},
                 {"--json", &json_, "Print one JSON object"}}};
    }

    ExitStatus run(const Invocation& invocation) override {
        if (png_.empty()) throw UsageError("name the picture to write with --png FILE");
        const auto file = std::filesystem::is_regular_file(file_) ? file_ : find_map_file(file_, invocation.folders);
        if (!file) throw UsageError(in_quotes(file_) + " is neither a file nor the id of a map");
        const auto [map, diagnostics] = load_map_file(*file, invocation.folders);
        print_diagnostics(invocation.err, diagnostics);
        if (!map) return exit_bad_data;
        refuse_to_overwrite(*file);
        for (const std::string& image : map->scenery.images) refuse_to_overwrite(image);

        Canvas canvas = picture_of(*map);
        if (overlay_) {
            draw_walls(canvas, *map);
            Font font(invocation.folders.find_asset("fonts/small.bdf").value_or("assets/fonts/small.bdf"));
            for (const Marking& marking : map->markings) draw_marking(canvas, marking, map->frame, font);
        }
        save_png(canvas, png_);
        const auto [width, height] = canvas.size();
        invocation.out << (json_ ? fmt::format("{{\"width\": {}, \"height\": {}}}\n", width, height)
                                 : fmt::format("wrote {}, {}x{} pixels\n", png_, width, height));
        return exit_fine;
    }

private:
    void refuse_to_overwrite(const std::filesystem::path& input) const {
        if (std::error_code ignored; equivalent(input, png_, ignored)) {
            throw UsageError("the map is made from " + in_quotes(png_) + "; write the picture somewhere else");
        }
    }

    std::string file_;
    std::string png_;
    bool overlay_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_map() { return std::make_unique<MapPicture>(); }

}  // namespace glimmerdeep
