#include "glimmerdeep/lab/narrator.hpp"

#include <utility>

#include <fmt/format.h>

namespace glimmerdeep {

Narrator::Narrator(const Battle& battle) : battle_(battle) {
    for (const Seat seat : battle.seated()) names_[seat] = battle.name_of(seat);
}

std::string Narrator::tell(const BattleEvent& event) {
    switch (event.type) {
        case BattleEventType::round_began:
            return event.amount == 0 ? "Free round" : fmt::format("Round {}", event.amount);
        case BattleEventType::resonance:
            return fmt::format("      Resonance is at {}.", event.amount);
        case BattleEventType::summoned:
            names_[event.target] = battle_.name_of(event.target);
            return fmt::format("      {} appears.", names_[event.target]);
        case BattleEventType::transformed: {
            const std::string before = std::exchange(names_[event.target], battle_.name_of(event.target));
            return fmt::format("      {} becomes {}, with {} HP.", before, names_[event.target], event.hp);
        }
        default:
            const std::string action = tell_action(event);
            return action.empty() ? fmt::format("      {} {}.", names_[event.target], tell_result(event))
                                  : fmt::format("  {} {}.", names_[event.actor], action);
    }
}

/// What the actor does; empty for an event that befalls its target.
std::string Narrator::tell_action(const BattleEvent& event) const {
    const Content& content = battle_.content();
    const std::string skill = event.skill ? content.skills[event.skill].display_name : "";
    const std::string aim = event.target == no_seat || event.target == event.actor ? "" : " on " + names_[event.target];
    switch (event.type) {
        case BattleEventType::skill_used:
            return fmt::format("uses {}{}{}", skill, event.partner == no_seat ? "" : " with " + names_[event.partner],
                               aim);
        case BattleEventType::countered:
            return "strikes back at " + names_[event.target];
        case BattleEventType::cast_began:
            return fmt::format("begins to cast {}{}", skill, aim);
        case BattleEventType::cast_continued:
            return "goes on casting " + skill;
        case BattleEventType::turn_skipped:
            return "loses the turn to " + content.statuses[event.status].display_name;
        case BattleEventType::enemy_fled:
            return "gets away";
        case BattleEventType::flee_failed:
            return "fails to get away";
        default:
            return {};
    }
}

std::string Narrator::tell_result(const BattleEvent& event) const {
    const Content& content = battle_.content();
    switch (event.type) {
        case BattleEventType::cast_cancelled:
            return "loses the cast of " + content.skills[event.skill].display_name;
        case BattleEventType::mp_restored:
            return fmt::format("regains {} MP and has {}", event.amount, event.mp);
        case BattleEventType::missed:
            return "is missed";
        case BattleEventType::unaffected:
            return event.affinity == Affinity::immune ? "is immune" : "is unaffected";
        case BattleEventType::status_added:
            return "now has " + content.statuses[event.status].display_name;
        case BattleEventType::status_removed:
            return "no longer has " + content.statuses[event.status].display_name;
        case BattleEventType::guard_broken:
            return "has its guard broken";
        case BattleEventType::died:
            return "falls";
        case BattleEventType::revived:
            return fmt::format("rises with {} HP", event.hp);
        default:
            return tell_hp_change(event);
    }
}

std::string Narrator::tell_hp_change(const BattleEvent& event) const {
    constexpr std::array affinities{"", "weakness", "resisted", "immune", "absorbed"};
    std::vector<std::string> notes;
    if (event.status) notes.push_back(battle_.content().statuses[event.status].display_name);
    if (event.affinity != Affinity::normal) notes.emplace_back(affinities[static_cast<int>(event.affinity)]);
    if (event.critical) notes.emplace_back("critical");
    if (event.guarded) notes.emplace_back("guarded");
    return fmt::format("{} {} HP{} and has {}", event.type == BattleEventType::damaged ? "loses" : "regains",
                       event.amount, notes.empty() ? "" : fmt::format(" ({})", fmt::join(notes, ", ")), event.hp);
}

std::string Narrator::ending() const {
    if (!battle_.over()) return fmt::format("A draw after {} rounds.", battle_.round());
    if (battle_.state() == BattleState::escaped) return fmt::format("Escaped in round {}.", battle_.round());
    if (battle_.state() == BattleState::defeat) return fmt::format("Defeat in round {}.", battle_.round());
    const Rewards rewards = battle_.rewards();
    std::string text = fmt::format("Victory in round {}: {} XP, {} gold", battle_.round(), rewards.xp, rewards.gold);
    for (const ItemId item : rewards.drops) text += ", " + battle_.content().items[item].display_name;
    return text + '.';
}

}  // namespace glimmerdeep
