#include "kinds.hpp"

namespace glimmerdeep::loading {

void describe(Fields& fields, StatusData& status) {
    add_display_name(fields, status);
    fields.add("description", status.description, Text{}, "One line for the menu.");
    add_icon(fields, status);
    fields.add("harmful", status.harmful, Boolean{}, "Whether a healer wants it gone.");
    fields.add("turns", status.turns, Whole{1, 99}, "How many of the bearer's turns it lasts.");
    fields.add("hp_per_turn", status.hp_per_turn, Real{-1, 1}, "A share of max HP gained each turn; negative hurts.");
    fields.add("skips_turn", status.skips_turn, Boolean{}, "The bearer cannot act.");
    fields.add("ends_on_damage", status.ends_on_damage, Boolean{}, "A hit removes it.");
    fields.add("blocks_magic", status.blocks_magic, Boolean{}, "The bearer cannot use magical skills.");
    fields.add("hit_rate", status.hit_rate, multiplier, "Multiplies the hit chance of the bearer's physical skills.");
    fields.add("counter_chance", status.counter_chance, share, "The chance to strike back at a physical blow.");
    fields.add("attack_rate", status.attack_rate, multiplier, "Multiplies attack.");
    fields.add("defense_rate", status.defense_rate, multiplier, "Multiplies defense.");
    fields.add("speed_rate", status.speed_rate, multiplier, "Multiplies speed.");
    fields.add("magic_rate", status.magic_rate, multiplier, "Multiplies magic.");
    fields.add("magic_defense_rate", status.magic_defense_rate, multiplier, "Multiplies magic_defense.");
}

}  // namespace glimmerdeep::loading
