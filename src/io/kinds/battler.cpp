#include "kinds.hpp"

namespace glimmerdeep::loading {

void describe(Fields& fields, BattlerData& battler) {
    add_display_name(fields, battler);
    battler.sprite = fields.asset_or_none(battler_sheets, battler.id);
    fields.add("sprite", battler.sprite, battler_sheets, "Its sheet; the one named like the id, else a stand-in.");
    add_stats(fields, battler.stats, Whole{1, hp_limit}, Whole{0, stat_limit});
    fields.add("row", battler.row, Words{"front back"},
               "The back row is safe from close blows while the front stands.");
    fields.add("reach", battler.reach, Words{"close long"}, "Long reach hits either row, from either row.");
    fields.add("element_rates", battler.element_rates, Rates{{-100, 100}},
               "Multiplies damage taken from each element: 2 is a weakness, 0 does nothing, below 0 heals.");
    fields.add("status_rates", battler.status_rates, Rates{multiplier},
               "Multiplies the chance of catching each status.");
    fields.add("counter_chance", battler.counter_chance, share, "The chance to strike back at a physical blow.");
    fields.add("tactics", battler.tactics, Record{"tactics"}, "How it fights when nobody commands it.");
    fields.add("heal_below", battler.heal_below, share, "Its tactics leave wounds alone above this share of HP.");
    fields.add("attack_effect", battler.attack_effect, effects, "What its plain Attack looks like.");
    fields.add("attack_sound", battler.attack_sound, sounds, "What its plain Attack sounds like.");
}

}  // namespace glimmerdeep::loading
