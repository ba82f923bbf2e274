#include "commander.hpp"

#include <fmt/core.h>

#include "../menus/widgets.hpp"
#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

// Any taller, and the list would hide the enemies' bars and casts.
constexpr int most_list_rows = 5;

MenuEntry entry_for(BattleAction action, const char* label, const char* icon, bool enabled = true) {
    return {.label = label, .value = static_cast<int>(action), .icon = icon, .enabled = enabled};
}

}  // namespace

Commander::Commander(Stage& stage, const Battle& battle, std::vector<Seat> enemy_line)
    : stage_(stage), battle_(battle), enemy_line_(std::move(enemy_line)) {
    const auto has_any = [this](BattleAction action) { return !entries_for(action).empty(); };
    const bool can_resonate = std::ranges::any_of(entries_for(BattleAction::technique), &MenuEntry::enabled);
    actions_ = Menu({entry_for(BattleAction::attack, "Attack", "attack"),
                     entry_for(BattleAction::skill, "Skill", "skill", has_any(BattleAction::skill)),
                     entry_for(BattleAction::item, "Item", "item", has_any(BattleAction::item)),
                     entry_for(BattleAction::defend, "Defend", "defend"),
                     entry_for(BattleAction::technique, can_resonate ? "Duet ★" : "Duet", "resonance",
                               has_any(BattleAction::technique)),
                     entry_for(BattleAction::flee, "Flee", "flee", battle.can_flee())},
                    2);
    actions_.point_at(memory("action"));
}

std::vector<MenuEntry> Commander::entries_for(BattleAction action) const {
    const Content& content = stage_.content;
    std::vector<MenuEntry> entries;
    const auto is_allowed = [this](const Command& command) {
        return refusal_to_aim(battle_, command) == Refusal::none;
    };
    if (action == BattleAction::item) {
        for (const ItemData& item : content.items) {
            if (!item.skill_id || stage_.state.count_of(item) == 0) continue;
            entries.push_back(
                bag_entry(stage_, item, is_allowed({.skill = item.skill_id, .item = content.items.id_of(item)})));
        }
        return entries;
    }
    for (const SkillId id : skills_of(content, battle_.hero(battle_.actor()))) {
        const SkillData& skill = content.skills[id];
        if (skill.partners.empty() != (action == BattleAction::skill)) continue;
        const std::string cost = skill.resonance_cost > 0
                                     ? std::to_string(skill.resonance_cost)
                                     : (skill.mp_cost > 0 ? fmt::format("{} MP", skill.mp_cost) : "");
        entries.push_back(
            {skill.display_name, id.index, skill.icon.empty() ? "skill" : skill.icon, cost, is_allowed({id})});
    }
    return entries;
}

int& Commander::memory(std::string_view menu) const {
    return stage_.cursor_memory.try_emplace(fmt::format("{}/{}", battle_[battle_.actor()].data->id, menu), -1)
        .first->second;
}

int& Commander::list_memory() const { return memory(fmt::format("list {}", actions_.current().value)); }

bool Commander::uses_list() const {
    return action() == BattleAction::skill || action() == BattleAction::item || action() == BattleAction::technique;
}

Command Commander::command() const {
    if (!uses_list())
        return {action() == BattleAction::attack ? attack_skill
                                                 : (action() == BattleAction::defend ? defend_skill : flee_skill)};
    if (action() != BattleAction::item) return {id_in<SkillId>(list_.current())};
    const auto item = id_in<ItemId>(list_.current());
    return {.skill = stage_.content.items[item].skill_id, .item = item};
}

Seats Commander::candidates() const { return offered_targets(battle_, command().skill); }

Seats Commander::aim() const {
    if (prompt_ != BattlePrompt::target) return {};
    return takes_aim(stage_.content.skills[command().skill]) ? Seats::of(target_) : candidates();
}

std::optional<Command> Commander::operate(const Controls& controls, const BattleView& view) {
    if (prompt_ == BattlePrompt::action)
        return stage_.operate(actions_, controls) == MenuEvent::chosen ? choose_action() : std::nullopt;
    if (prompt_ == BattlePrompt::list) {
        const MenuEvent event = stage_.operate(list_, controls);
        if (event == MenuEvent::chosen) begin_aiming();
        if (event == MenuEvent::cancelled) prompt_ = BattlePrompt::action;
        return std::nullopt;
    }
    const bool is_pointed_at = controls.mouse() && aim_by_mouse(*controls.mouse(), view);
    if (controls.pressed(Button::confirm) || (is_pointed_at && controls.clicked())) {
        stage_.play_sound("confirm");
        return commit();
    }
    if (controls.pressed(Button::cancel)) {
        stage_.play_sound("cancel");
        prompt_ = uses_list() ? BattlePrompt::list : BattlePrompt::action;
    } else {
        move_aim(controls.nudge());
    }
    return std::nullopt;
}

std::optional<Command> Commander::choose_action() {
    if (action() == BattleAction::defend || action() == BattleAction::flee) return commit();
    if (uses_list()) {
        list_ = Menu(entries_for(action()));
        list_.point_at(list_memory());
        prompt_ = BattlePrompt::list;
    } else {
        begin_aiming();
    }
    return std::nullopt;
}

void Commander::begin_aiming() {
    prompt_ = BattlePrompt::target;
    const Seats seats = candidates();
    const SkillData& skill = stage_.content.skills[command().skill];
    const auto remembered = static_cast<Seat>(memory("target"));
    if (is_hero(seats.first())) {
        target_ = skill.type == SkillType::healing ? seats.least([this](Seat seat) { return battle_[seat].hp_share(); })
                                                   : seats.first();
    } else {
        target_ = seats.contains(remembered)
                      ? remembered
                      : *std::ranges::find_if(enemy_line_, [&](Seat seat) { return seats.contains(seat); });
    }
}

void Commander::move_aim(Point nudge) {
    const Seats seats = candidates();
    if (nudge == Point{} || seats.size() < 2 || aim().size() > 1) return;
    std::vector<Seat> ring = enemy_line_;
    for (const Seat seat : Seats::heroes()) ring.push_back(seat);
    std::erase_if(ring, [&](Seat seat) { return !seats.contains(seat); });
    // The enemy line runs leftward; the heroes' runs down and to the right.
    const int step = nudge.x != 0 ? (is_hero(target_) ? nudge.x : -nudge.x) : nudge.y;
    const auto count = std::ssize(ring);
    target_ = ring[(std::ranges::find(ring, target_) - ring.begin() + step + count) % count];
    stage_.play_sound("cursor");
}

bool Commander::aim_by_mouse(Point mouse, const BattleView& view) {
    const Seats under = candidates().where([&](Seat seat) { return view.home_of(seat).contains(mouse); });
    if (under)
        target_ = under.least([&](Seat seat) { return distance(to_vec(view.home_of(seat).centre()), to_vec(mouse)); });
    return static_cast<bool>(under);
}

Command Commander::commit() {
    Command chosen = command();
    if (takes_aim(stage_.content.skills[chosen.skill])) chosen.target = target_;
    // Only the everyday actions are remembered: a hasty confirm must never flee or spend an item.
    memory("action") = action() == BattleAction::skill ? actions_.current().value : 0;
    if (uses_list()) list_memory() = list_.current().value;
    if (chosen.target != no_seat && !is_hero(chosen.target))
        memory("target") = first_enemy_seat + slot_of(chosen.target);
    return chosen;
}

Help Commander::help() const {
    if (prompt_ != BattlePrompt::action || !uses_list())
        return help_for(battle_, stage_.state, command(), prompt_ == BattlePrompt::target ? aim() : candidates());
    const bool is_empty = !actions_.current().enabled;
    switch (action()) {
        case BattleAction::skill:
            return {"Spend MP on a skill.", is_empty ? "None learned yet." : "", is_empty};
        case BattleAction::item:
            return {"Use something from the bag.", is_empty ? "The bag holds nothing of use here." : "", is_empty};
        default:
            if (is_empty) return {"Two heroes act as one, for Resonance.", "This hero has not learned one yet.", true};
            return {"Two heroes act as one, for Resonance.",
                    "Build it by hitting weaknesses, stopping casts and defending against blows."};
    }
}

void Commander::draw(const BattleHud& hud, const Forecasts& forecasts) const {
    const Painter& painter = hud.painter;
    if (prompt_ == BattlePrompt::list) {
        const int height = Menu::panel_height(std::clamp(list_.size(), 3, most_list_rows)) + 2;
        list_.draw_on_panel(painter, {command_panel.x, command_panel.bottom() - height, command_panel.width, height});
    } else if (aim().size() == 1 && !is_hero(aim().first())) {
        hud.draw_enemy_card(aim().first(), forecasts[aim().first()]);
    } else {
        painter.panel(command_panel, prompt_ == BattlePrompt::action);
        actions_.draw(painter, command_panel.grown(-9), prompt_ == BattlePrompt::action);
    }
    for (const Seat seat : aim()) {
        const Rect body = hud.view.body_of(seat);
        painter.pointer({body.centre().x, std::max(std::min(body.y, hud.view.caption_of(seat).y) - 2, 52)});
    }

    const auto [purpose, figures, refused] = help();
    const int room = help_plate.width - 14;
    painter.plate(help_plate);
    painter.text(purpose, help_plate.corner() + Point{7, figures.empty() ? 8 : 2}, {.max_width = room});
    painter.text(figures, help_plate.corner() + Point{7, 18},
                 {.color = refused ? ink::bad : ink::gold, .small = true, .max_width = room});
}

}  // namespace glimmerdeep
