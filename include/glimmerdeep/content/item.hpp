#pragma once

#include <string>

#include "glimmerdeep/content/battler.hpp"

namespace glimmerdeep {

enum class GearSlot : std::uint8_t { weapon, armor, charm };
constexpr int gear_slot_count = 3;

struct ItemData {
    std::string id;
    std::string display_name;
    std::string description;
    std::string icon;
    int price = 0;
    SkillId skill_id;                  ///< What using it does; nothing for keepsakes and equipment.
    Stats bonus;                       ///< Added to the stats of a hero who has it as equipment.
    std::optional<GearSlot> slot;      ///< Makes it equipment.
    std::vector<CharacterId> wearers;  ///< Anyone, where empty.
};

}  // namespace glimmerdeep
