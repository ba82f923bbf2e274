// The whole of the current map in small, with its exits, its save points and the goal.
#include "glimmerdeep/game/wayfinding.hpp"
#include "glimmerdeep/scenes/scenery_view.hpp"
#include "glimmerdeep/world/field.hpp"
#include "page.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

constexpr Rect sheet{page_body.x + 8, page_body.y + 8, page_body.width - 16, page_body.height - 16};
constexpr int strip_tiles = 8;

Pixel mean_of(const Canvas& canvas, Point corner, int side, int shade) {
    // A few samples are enough, and keep a huge map quick.
    const int step = std::max(side / 4, 1);
    std::array<Pixel, 3> sums{};
    Pixel count = 0;
    for (int y = 0; y < side; y += step) {
        for (int x = 0; x < side; x += step, ++count) {
            const Pixel pixel = canvas.pixels()[(corner.y + y) * canvas.size().x + corner.x + x];
            for (int channel = 0; channel < 3; ++channel) sums[channel] += pixel >> 8 * channel & 255;
        }
    }
    Pixel mean = 0xFF000000;
    for (int channel = 0; channel < 3; ++channel)
        mean |= std::min<Pixel>(sums[channel] * shade / (100 * count), 255) << 8 * channel;
    return mean;
}

/// The map at 1 / `shrink`, with whatever cannot be walked on darkened.
Image picture_of(const MapData& map, const NameSet& flags, int shrink, Pictures& pictures) {
    const Scenery scenery = scenery_with(map.scenery, flags);
    const CollisionGrid walls = walls_of(map, flags);
    SceneryView view(scenery, pictures);
    const Point size = scenery.size * tile_size / shrink;
    const int rows_a_strip = std::max(strip_tiles * tile_size / shrink, 1);
    Canvas strip({size.x * shrink, rows_a_strip * shrink});
    std::vector<Pixel> pixels;
    for (int y = 0; y < size.y; ++y) {
        if (y % rows_a_strip == 0) {
            view.draw_ground(strip, {0, y * shrink}, 0);
            view.draw_standing(strip, {0, y * shrink}, 0, {});
        }
        for (int x = 0; x < size.x; ++x) {
            const bool is_open =
                walls.is_open(cell_at((to_vec({x, y}) + Vec2{0.5F, 0.5F}) * static_cast<float>(shrink)));
            pixels.push_back(mean_of(strip, Point{x, y % rows_a_strip} * shrink, shrink, is_open ? 125 : 55));
        }
    }
    return {size.x, pixels};
}

class MapPage : public Page {
public:
    using Page::Page;

    Screen screen() const override { return Screen::area_map; }
    void reload() override { picture_.reset(); }

    void tick(const Controls& controls) override {
        if (!controls.goes_on()) return;
        stage_.play_sound("cancel");
        stage_.scenes.pop();
    }

    void draw(const Painter& painter) override {
        const WorldState& world = stage_.state.world;
        const MapData& map = stage_.content.maps[world.map];
        const Point pixels = map.scenery.size * tile_size;
        shrink_ =
            std::max({(pixels.x + sheet.width - 1) / sheet.width, (pixels.y + sheet.height - 1) / sheet.height, 2});
        if (!picture_) picture_ = picture_of(map, world.flags, shrink_, stage_.pictures);

        draw_frame(painter, map.display_name, goal_text(stage_.content, stage_.state));
        painter.panel(page_body);
        painter.canvas.draw(*picture_, on_sheet({}));
        draw_marks(painter, map);
        if (const Goal* goal = current_goal(stage_.content.story.goals, world.flags)) {
            const MapObject* next = goal->map == world.map
                                        ? find_object(map, goal->object)
                                        : doors_between(stage_.content, world.flags, world.map, goal->map).first;
            if (next != nullptr)
                painter.icon("star", on_sheet(next->position()) - Point{8, 14 + rounded(3 * painter.pulse(1))});
        }
        const Point party = on_sheet(world.position);
        painter.canvas.glow(to_vec(party), 14 + 6 * painter.pulse(1), ink::gold.faded(0.8F));
        draw_face(stage_, painter, stage_.content.characters[stage_.state.party[0].character],
                  {party.x - 8, party.y - 8, 16, 16});
    }

private:
    Point on_sheet(Vec2 position) const { return sheet.centre() - picture_->size() / 2 + rounded(position) / shrink_; }

    void draw_marks(const Painter& painter, const MapData& map) const {
        const NameSet& flags = stage_.state.world.flags;
        for (const Spot& spot : map.spots) {
            if (spot.event && is_present(spot, flags) && has_step<step::Save>(stage_.content.events[spot.event].steps))
                painter.icon("save", on_sheet(spot.position()) - Point{8, 8});
        }
        std::vector<Rect> labels;
        for (const Door& door : map.doors) {
            if (!is_present(door, flags)) continue;
            const std::string& name = stage_.content.maps[door.map].display_name;
            const Point at = on_sheet(door.position());
            const int width = std::min(painter.fonts.small.width(name), 120) + 6;
            Rect label{std::clamp(at.x - width / 2, sheet.x, sheet.right() - width),
                       std::min(at.y + 8, sheet.bottom() - 12), width, 12};
            if (std::ranges::any_of(labels, [&](const Rect& other) { return other.overlaps(label); }))
                label.y = at.y - 20;
            labels.push_back(label);
            painter.icon("door", at - Point{8, 8});
            painter.plate(label);
            painter.text(name, label.corner() + Point{3, 1}, {.small = true, .max_width = 120});
        }
    }

    std::optional<Image> picture_;
    int shrink_ = 1;
};

}  // namespace

std::unique_ptr<Scene> make_map_page(Stage& stage) { return std::make_unique<MapPage>(stage); }

}  // namespace glimmerdeep
