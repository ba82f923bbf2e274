// The whole of the current map in small, with its exits, its save points and the goal.
#include "glimmerdeep/game/wayfinding.hpp"
#include "map_sketch.hpp"
#include "page.hpp"
#include "pages.hpp"

namespace glimmerdeep {
namespace {

constexpr Rect sheet{page_body.x + 8, page_body.y + 8, page_body.width - 16, page_body.height - 16};
constexpr int rows_a_tick = 48;

class MapPage : public Page {
public:
    using Page::Page;

    Screen screen() const override { return Screen::area_map; }
    void reload() override { sketch_.reset(); }

    void tick(const Controls& controls) override {
        rows_unrolled_ = std::min(rows_unrolled_ + rows_a_tick, sheet.height);
        if (!controls.goes_on()) return;
        stage_.play_sound("cancel");
        stage_.scenes.pop();
    }

    void draw(const Painter& painter) override {
        const WorldState& world = stage_.state.world;
        const MapData& map = stage_.content.maps[world.map];
        if (!sketch_) sketch_.emplace(map, world.flags, sheet.size(), stage_.pictures);

        draw_frame(painter, map.display_name, goal_text(stage_.content, stage_.state));
        painter.panel(page_body);
        painter.canvas.draw(sketch_->unrolled(rows_unrolled_), on_sheet({}));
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
    Point on_sheet(Vec2 position) const {
        return sheet.centre() - sketch_->size() / 2 + rounded(position) / sketch_->shrink();
    }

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

    std::optional<MapSketch> sketch_;
    int rows_unrolled_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_map_page(Stage& stage) { return std::make_unique<MapPage>(stage); }

}  // namespace glimmerdeep
