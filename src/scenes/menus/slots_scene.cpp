#include "slots_scene.hpp"

#include <fmt/format.h>

#include "../coming_pictures.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "glimmerdeep/scenes/dialogue_scene.hpp"
#include "glimmerdeep/scenes/flow.hpp"

namespace glimmerdeep {
namespace {

const char* condition_text(const Slot& slot) {
    switch (slot.condition) {
        case SlotState::empty:
            return "Empty";
        case SlotState::damaged:
            return slot.state ? "Damaged: its backup is shown" : "Damaged";
        case SlotState::newer_version:
            return "From a newer version";
        case SlotState::missing_data:
            return "Needs other data";
        default:
            return "";
    }
}

}  // namespace

SlotsScene::SlotsScene(Stage& stage, Purpose purpose) : Page(stage), purpose_(purpose) {
    std::vector<MenuEntry> entries;
    std::optional<int> latest;
    for (int index = purpose == Purpose::load ? autosave_slot : autosave_slot + 1; index < slot_count; ++index) {
        const Slot& slot = slots_.at(index) = stage.files.read(stage.content, index);
        const bool enabled =
            purpose == Purpose::load ? slot.state.has_value() : slot.condition != SlotState::newer_version;
        entries.push_back({.label = index == autosave_slot ? "Autosave" : fmt::format("Slot {}", index),
                           .value = index,
                           .enabled = enabled});
        if (slot.condition != SlotState::empty && (!latest || slot.written >= slots_.at(*latest).written))
            latest = index;
    }
    menu_ = Menu(std::move(entries));
    if (latest) menu_.point_at(*latest);
}

void SlotsScene::tick(const Controls& controls) {
    if (!choose_or_leave(menu_, controls)) return;
    if (purpose_ == Purpose::load) {
        if (chosen().condition != SlotState::damaged) return load();
        return confirm(stage_, "This save is damaged. The one before it is whole.", "Load the backup",
                       [this] { load(); });
    }
    if (chosen().condition == SlotState::empty) return save();
    confirm(stage_, fmt::format("Save over {}?", menu_.current().label), "Save", [this] { save(); });
}

void SlotsScene::load() {
    expect_map(stage_, chosen().state->world.map, *chosen().state);
    stage_.scenes.behind(Curtain::fade, [&stage = stage_, state = *chosen().state] {
        continue_game(stage, state);
        const std::vector<std::string> unknown = unknown_names(stage.content, state);
        if (!unknown.empty())
            tell(
                stage,
                fmt::format(
                    "This save holds things that the game's data lacks: {}. They are kept, and return with their data.",
                    fmt::join(unknown, ", ")));
    });
}

void SlotsScene::save() {
    if (const auto failure = stage_.files.write(stage_.content, menu_.current().value, stage_.state)) {
        return tell(stage_,
                    fmt::format("The game could not be saved: {}. What was in the slot is untouched.", *failure));
    }
    stage_.play_sound("save");
    stage_.notify("Saved in " + menu_.current().label, "save");
    stage_.scenes.pop();
}

std::string SlotsScene::help() const {
    if (chosen().condition == SlotState::newer_version || chosen().condition == SlotState::missing_data)
        return "This save is left alone: " + chosen().problem + ".";
    if (chosen().condition == SlotState::empty)
        return purpose_ == Purpose::save ? "Save here." : "Nothing is saved here.";
    return chosen().state ? goal_text(stage_.content, *chosen().state) : "";
}

void SlotsScene::draw(const Painter& painter) {
    draw_frame(painter, purpose_ == Purpose::load ? "Continue" : "Save", help());
    painter.panel(page_body);
    const Rect inside = page_body.grown(-9);
    menu_.draw(
        painter, inside, true, inside.height / menu_.size(),
        [&](const MenuEntry& entry, const Rect& cell, bool selected) { draw_slot(painter, entry, cell, selected); });
}

void SlotsScene::draw_slot(const Painter& painter, const MenuEntry& entry, const Rect& cell, bool selected) const {
    const Slot& slot = slots_.at(entry.value);
    const int middle = cell.centre().y;
    if (&entry != &menu_.entries().front()) draw_rule(painter, {cell.x + 8, cell.y}, cell.width - 16);
    painter.text(entry.label, {cell.x + 20, middle - 7},
                 {.color = entry.enabled ? (selected ? ink::gold : ink::plain) : ink::disabled});
    painter.text(
        condition_text(slot), {cell.x + 104, slot.state ? middle + 14 : middle - 7},
        {.color = slot.condition == SlotState::empty ? ink::disabled : ink::warning, .small = slot.state.has_value()});
    if (!slot.state) return;

    painter.text(stage_.content.maps[slot.state->world.map].display_name, {cell.x + 104, middle - 19},
                 {.max_width = 170});
    painter.text(clock_text(slot.state->play_ticks), {cell.x + 104, middle - 1}, {.color = ink::soft});
    draw_gold(painter, slot.state->gold, {cell.x + 240, middle - 1});
    int x = cell.x + 290;
    for (const Hero& hero : slot.state->party) {
        draw_face(stage_, painter, stage_.content.characters[hero.character], {x, middle - 18, 36, 36});
        painter.text(fmt::format("Lv {}", hero.level), {x + 40, middle + 8}, {.color = ink::soft, .small = true});
        x += 74;
    }
}

}  // namespace glimmerdeep
