#include "traveller.hpp"

#include "glimmerdeep/content/content.hpp"
#include "glimmerdeep/game/wayfinding.hpp"
#include "quartermaster.hpp"

namespace glimmerdeep {
namespace {

constexpr int look_round_ticks = 30;

/// The first that is not done, passing over optional ones that the story has left behind.
const Goal* next_of(const std::vector<Goal>& goals, const NameSet& flags) {
    const Goal* next = nullptr;
    for (const Goal& goal : goals) {
        const bool is_done = flags.contains(goal.until);
        if (is_done && !goal.optional) next = nullptr;
        if (!is_done && next == nullptr) next = &goal;
        if (!is_done && !goal.optional) break;
    }
    return next;
}

/// Where the steps' first answers lead.
MapId destination_of(const Steps& steps, const NameSet& flags) {
    for (const Step& each : steps) {
        MapId found;
        if (const auto* journey = std::get_if<step::Travel>(&each.action)) found = journey->map;
        if (const auto* question = std::get_if<step::Choose>(&each.action))
            found = destination_of(question->options.front().steps, flags);
        if (const auto* branch = std::get_if<step::If>(&each.action))
            found = destination_of(flags.contains(branch->flag) ? branch->then : branch->otherwise, flags);
        if (found) return found;
    }
    return {};
}

}  // namespace

const Goal* Traveller::goal() const {
    const NameSet& flags = state_.world.flags;
    const Goal* elsewhere = nullptr;
    for (const QuestData& quest : content_.quests) {
        const Goal* next = side_quests_ ? next_of(quest.goals, flags) : nullptr;
        if (next == nullptr || (!next->after.empty() && !flags.contains(next->after))) continue;
        if (next->map == state_.world.map) return next;
        if (elsewhere == nullptr) elsewhere = next;
    }
    return elsewhere != nullptr ? elsewhere : next_of(content_.story.goals, flags);
}

void Traveller::look_again() {
    navigator_.forget();
    detour_ = nullptr;
    ticks_since_look_ = 0;
}

std::optional<InputFrame> Traveller::step(const Field& field, const Goal* wanted) {
    if (detour_ == nullptr && ticks_since_look_++ % look_round_ticks == 0) {
        detour_ = find_detour(field);
        if (detour_ != nullptr) navigator_.forget();
    }
    if (detour_ != nullptr) {
        const std::optional<InputFrame> input = navigator_.step_toward(field, state_.world, *detour_, true);
        if (!input || input->pressed.has(Button::confirm)) visited_.insert(visit_key(field.map(), *detour_));
        if (input) return input;
        detour_ = nullptr;
    }
    const MapObject* object = wanted == nullptr ? nullptr : next_object(field, *wanted);
    if (object == nullptr) return std::nullopt;
    const std::optional<InputFrame> input = navigator_.step_toward(field, state_.world, *object, false);
    if (input && input->pressed.has(Button::confirm) && wanted->map == state_.world.map) ++via_done_[wanted];
    return input;
}

const MapObject* Traveller::next_object(const Field& field, const Goal& wanted) const {
    if (wanted.map != state_.world.map) return passage_to(field.map(), wanted.map);
    const auto done = via_done_.find(&wanted);
    const std::size_t index = done == via_done_.end() ? 0 : done->second;
    return find_object(field.map(), index < wanted.via.size() ? wanted.via[index] : wanted.object);
}

const MapObject* Traveller::passage_to(const MapData& map, MapId destination) const {
    const int on_foot = doors_between(content_, state_.world.flags, state_.world.map, destination).count;
    for (const Spot& lift : map.spots) {
        const MapId far_end = lift.event && is_present(lift, state_.world.flags)
                                  ? destination_of(content_.events[lift.event].steps, state_.world.flags)
                                  : MapId{};
        if (far_end && doors_between(content_, state_.world.flags, far_end, destination).count + 1 < on_foot)
            return &lift;
    }
    return doors_between(content_, state_.world.flags, state_.world.map, destination).first;
}

std::string Traveller::visit_key(const MapData& map, const MapObject& object) const {
    const Goal* chapter = current_goal(content_.story.goals, state_.world.flags);
    return object_key(map, object) + "/" + (chapter == nullptr ? "" : content_.maps[chapter->map].id);
}

const MapObject* Traveller::find_detour(const Field& field) {
    const MapData& map = field.map();
    const MapObject* nearest = nullptr;
    std::size_t shortest = longest_detour;
    const auto consider = [&](const MapObject& object, bool even_again = false) {
        if (!is_present(object, state_.world.flags) ||
            distance(object.position(), state_.world.position) > longest_detour * cell_size)
            return;
        if (!even_again && visited_.contains(visit_key(map, object))) return;
        const auto way = navigator_.find_way(field, state_.world, object, true);
        if (!way || way->size() >= shortest) return;
        nearest = &object;
        shortest = way->size();
    };
    for (const Chest& chest : map.chests) {
        if (!state_.world.opened_chests.contains(object_key(map, chest))) consider(chest);
    }
    for (const Spot& spot : map.spots) {
        if (!spot.event) continue;
        const Steps& steps = content_.events[spot.event].steps;
        if (has_step<step::Rest>(steps) && !has_step<step::Pay>(steps))
            consider(spot, needs_rest(content_, state_.party));
        if (has_step<step::Shop>(steps)) consider(spot);
    }
    for (const Person& person : map.people) {
        if (person.event && has_step<step::Shop>(content_.events[person.event].steps)) consider(person);
    }
    return nearest;
}

}  // namespace glimmerdeep
