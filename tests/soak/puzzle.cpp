#include "soak/puzzle.hpp"

#include "glimmerdeep/game/event_runner.hpp"
#include "glimmerdeep/world/field.hpp"

namespace glimmerdeep::test {
namespace {

class Explorer {
public:
    Explorer(const Content& content, const Goal& goal, const GameState& state)
        : content_(content), goal_(goal), map_(content.maps[goal.map]), state_(state) {}

    std::vector<Arrangement> explore() && {
        find_or_add(state_.world.flags, walls_of(map_, state_.world.flags), state_.world.position, {});
        for (std::size_t index = 0; index < found_.size(); ++index) {
            if (found_[index].is_solved) continue;
            for (const Spot& spot : map_.spots) try_using(index, spot, spot.event, focus_reach);
            if (const Trigger* latch = find_named(map_.triggers, goal_.object))
                try_using(index, *latch, latch->event, 0);
        }
        return std::move(found_);
    }

private:
    NameSet after(EventId event, NameSet flags) const {
        GameState state{.world = {.flags = std::move(flags)}, .party = state_.party};
        EventRunner runner;
        runner.start(content_.events[event].steps);
        while (runner.next(content_, state)) {
        }
        return std::move(state.world.flags);
    }

    void try_using(std::size_t from, const MapObject& object, EventId event, float reach) {
        if (!event || !is_present(object, found_[from].flags)) return;
        const NameSet flags = after(event, found_[from].flags);
        if (object.name != goal_.object && after(event, flags) == flags) return;

        std::vector<std::string> moves = found_[from].moves;
        moves.push_back(object.name);
        const CollisionGrid walls = walls_of(map_, flags);
        // From every place in reach, since the floor may go from under some of them.
        const Area around = object.area.grown(reach);
        for (int y = cell_at(around.corner()).y; y * cell_size < around.bottom(); ++y) {
            for (int x = cell_at(around.corner()).x; x * cell_size < around.right(); ++x) {
                const Vec2 place = centre_of({x, y});
                if (!walls.contains({x, y}) || !found_[from].region[walls.index_of({x, y})] ||
                    distance(place, object.area.nearest_to(place)) > reach)
                    continue;
                const std::size_t next = find_or_add(flags, walls, place, moves);
                found_[from].leads_to.push_back(next);
            }
        }
    }

    std::size_t find_or_add(const NameSet& flags, const CollisionGrid& walls, Vec2 place,
                            const std::vector<std::string>& moves) {
        const Point cell = cell_at(nearest_standing_room({walls}, place));
        std::vector<std::size_t>& alike = by_flags_[flags];
        for (const std::size_t index : alike) {
            if (found_[index].region[walls.index_of(cell)]) return index;
        }
        alike.push_back(found_.size());
        found_.push_back({flags, reachable_cells(walls, {cell}), moves, {}, flags.contains(goal_.until)});
        return alike.back();
    }

    const Content& content_;
    const Goal& goal_;
    const MapData& map_;
    const GameState& state_;
    std::vector<Arrangement> found_;
    std::map<NameSet, std::vector<std::size_t>> by_flags_;
};

}  // namespace

std::vector<Arrangement> arrangements_of(const Content& content, const Goal& goal, const GameState& state) {
    return Explorer(content, goal, state).explore();
}

}  // namespace glimmerdeep::test
