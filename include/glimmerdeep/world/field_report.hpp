// What one tick on a map gave rise to.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "glimmerdeep/content/map.hpp"

namespace glimmerdeep {

enum class Advantage : std::uint8_t { none, heroes, enemies };

struct Clash {
    EncounterId encounter;
    Advantage advantage = Advantage::none;
    double enemy_hp_share = 1;
    int monster = -1;  ///< The field monster that started it, if one did.
};

struct Loot {
    ItemId item;
    int gold = 0;
};

/// Something to see or hear, which changes no rule.
struct Cue {
    enum class Type : std::uint8_t { swing, monster_struck, hero_struck, noticed, wondered, wound_up, attacked, died };

    Type type{};
    Vec2 position;
    FieldEnemyId kind;
    int amount = 0;
};

struct FieldReport {
    /// Walking stops until this has been dealt with. An event comes from a person or a trigger.
    std::variant<std::monostate, Door, Chest, Spot, EventId, Clash> interruption;
    int party_damage = 0;
    std::vector<Loot> loot;
    std::vector<Cue> cues;

    bool interrupted() const { return interruption.index() != 0; }
    /// An event is about to run. A door, a chest or a sign is too small a thing to count.
    bool begins_scene() const {
        const Spot* spot = std::get_if<Spot>(&interruption);
        return std::holds_alternative<EventId>(interruption) || (spot != nullptr && spot->event);
    }
};

}  // namespace glimmerdeep
