#include "glimmerdeep/scenes/command_help.hpp"

#include <fmt/format.h>

#include "../menus/widgets.hpp"
#include "glimmerdeep/battle/preview.hpp"
#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

std::string reason_for(Refusal refusal, const SkillData& skill) {
    switch (refusal) {
        case Refusal::no_mp:
            return fmt::format("Needs {} MP.", skill.mp_cost);
        case Refusal::silenced:
            return "No magic while silenced.";
        case Refusal::out_of_reach:
            return "Out of reach behind the front row.";
        case Refusal::cannot_flee:
            return "There is no escape from this fight.";
        case Refusal::no_resonance:
            return fmt::format("Needs {} Resonance.", skill.resonance_cost);
        case Refusal::partner_unable:
            return "Both partners must be here and able to act.";
        case Refusal::no_target:
            return "Nobody needs it now.";
        default:
            return "It cannot be used in battle.";
    }
}

std::string purpose_of(const Battle& battle, const Command& command) {
    const Content& content = battle.content();
    const std::string& written =
        command.item ? content.items[command.item].description : content.skills[command.skill].description;
    if (!written.empty()) return written;
    if (command.skill == defend_skill) return "Brace until your next turn.";
    if (command.skill == flee_skill) return "Try to get the whole party away.";
    if (command.skill != attack_skill) return content.skills[command.skill].display_name;
    return battle[battle.actor()].data->reach == Reach::close ? "Strike an enemy in the front row."
                                                              : "Strike an enemy in either row.";
}

/// The estimates for several targets as one.
struct Outlook {
    Estimate span{.least = hp_limit};
    bool weak = false;
    bool untried = false;
};

Outlook outlook_for(const Battle& battle, const GameState& state, SkillId skill, Seats targets) {
    const ElementId element = battle.content().skills[skill].element;
    Outlook outlook;
    for (const Seat seat : targets) {
        const bool known =
            !element || is_hero(seat) ||
            state.lore_of(battle[seat].species()).elements_tried.contains(battle.content().elements[element].id);
        const Estimate one = estimate(battle, battle.actor(), skill, seat, known);
        const bool is_lost = one.affinity == Affinity::absorbs && targets.size() > 1;
        outlook.span = {std::min(outlook.span.least, is_lost ? 0 : one.least),
                        std::max(outlook.span.most, is_lost ? 0 : one.most),
                        targets.size() == 1 ? one.affinity : Affinity::normal, one.hit_chance,
                        std::max(outlook.span.status_chance, one.status_chance)};
        outlook.weak = outlook.weak || one.affinity == Affinity::weak;
        outlook.untried = outlook.untried || !known;
    }
    return outlook;
}

std::string figures_for(const Battle& battle, const GameState& state, const Command& command, Seats targets) {
    const SkillData& skill = battle.content().skills[command.skill];
    if (skill.type == SkillType::flee) return percent_text(flee_chance(battle)) + " chance  •  failing costs this turn";
    if (skill.type == SkillType::defend)
        return fmt::format("Defense ×{:g}  •  each blow taken builds Resonance", battle.rules().defend_rate);
    if (must_step_forward(battle, battle.actor(), command.skill))
        return "From the back row, this turn goes on stepping forward.";

    const auto [span, weak, untried] = outlook_for(battle, state, command.skill, targets);
    const std::string amount =
        span.least == span.most ? std::to_string(span.most) : fmt::format("{}–{}", span.least, span.most);
    std::vector<std::string> parts;
    if (skill.type == SkillType::damage)
        parts.push_back(span.affinity == Affinity::absorbs ? "Heals it by " + amount : amount + " damage");
    if (skill.type == SkillType::healing && healing_amount(skill, battle[battle.actor()].stats) > 0)
        parts.push_back(fmt::format("Restores {}{} HP", span.least == span.most ? "" : "up to ", span.most));
    if (skill.restores_mp > 0) parts.push_back(fmt::format("Restores {} MP", skill.restores_mp));
    if (weak) parts.emplace_back("hits a weakness");
    if (span.affinity == Affinity::resistant) parts.emplace_back("resisted");
    if (span.affinity == Affinity::immune) parts.emplace_back("immune");
    if (untried) parts.push_back(battle.content().elements[skill.element].display_name + " untried");
    if (span.hit_chance < 1) parts.push_back(percent_text(span.hit_chance) + " to hit");
    if (skill.status_effect_id) {
        const std::string& status = battle.content().statuses[skill.status_effect_id].display_name;
        parts.push_back(span.status_chance > 0 ? status + " " + percent_text(span.status_chance)
                                               : "immune to " + status);
    }
    if (skill.breaks_guard) parts.emplace_back("breaks a guard");
    if (skill.cast_turns > 0 && !command.item)
        parts.push_back(fmt::format("lands in {} turn{}", skill.cast_turns, skill.cast_turns > 1 ? "s" : ""));
    return fmt::format("{}", fmt::join(parts, "  •  "));
}

}  // namespace

Seats offered_targets(const Battle& battle, SkillId skill) {
    const SkillData& data = battle.content().skills[skill];
    const Seats targets = Standpoint(battle, battle.actor()).targets_of(data);
    const Move move = data;
    const bool only_cures = move.is(trait::cures) && !move.is(trait::hostile | trait::inflicts | trait::manoeuvre);
    const bool is_medicine = (move.is(trait::healing) || only_cures) && !move.is(trait::at_fallen);
    return is_medicine ? Standpoint(battle, battle.actor()).in_need_of(data, targets) : targets;
}

Refusal refusal_to_aim(const Battle& battle, Command command) {
    const Seats targets = offered_targets(battle, command.skill);
    command.target = targets ? targets.first() : no_seat;
    const Refusal refusal = battle.check(command);
    return refusal == Refusal::none && !targets ? Refusal::no_target : refusal;
}

Help help_for(const Battle& battle, const GameState& state, const Command& command, Seats targets) {
    const Refusal refusal = refusal_to_aim(battle, command);
    if (refusal != Refusal::none)
        return {purpose_of(battle, command), reason_for(refusal, battle.content().skills[command.skill]), true};
    return {purpose_of(battle, command), figures_for(battle, state, command, targets)};
}

}  // namespace glimmerdeep
