#include "kinds.hpp"

namespace glimmerdeep::loading {

void describe(Fields& fields, EncounterRules& rules) {
    constexpr Whole steps{1, 10'000};
    fields.add("grace_min", rules.grace_min, steps, "The fewest steps to the first roll after a rest.");
    fields.add("grace_max", rules.grace_max, steps, "The most.");
    fields.add("threshold_min", rules.threshold_min, steps, "The fewest steps between later rolls.");
    fields.add("threshold_max", rules.threshold_max, steps, "The most.");
    fields.check(rules.grace_min <= rules.grace_max, "grace_min grace_max", "grace_min must not be above grace_max");
    fields.check(rules.threshold_min <= rules.threshold_max, "threshold_min threshold_max",
                 "threshold_min must not be above threshold_max");
}

void describe(Fields& fields, BattleRules& rules) {
    constexpr Whole points{0, stat_limit};
    fields.add("damage_spread", rules.damage_spread, points, "Damage varies by up to this much either way.");
    fields.add("defend_rate", rules.defend_rate, multiplier, "Defend multiplies both defenses by this.");
    fields.add("critical_rate", rules.critical_rate, multiplier, "A critical hit multiplies damage by this.");
    fields.add("flee_base", rules.flee_base, share, "The chance to flee from enemies as fast as the heroes.");
    fields.add("flee_per_speed", rules.flee_per_speed, share, "Added for each point of mean speed ahead of them.");
    fields.add("flee_min", rules.flee_min, share, "The least chance to flee.");
    fields.add("flee_max", rules.flee_max, share, "The greatest.");
    fields.add("cautious_below", rules.cautious_below, share, "A cautious enemy defends below this share of HP.");
    fields.add("balanced_defend_chance", rules.balanced_defend_chance, share, "How often a balanced enemy defends.");
    fields.add("few_skills_share", rules.few_skills_share, share,
               "Tactics: the share of skills for attack_method few.");
    fields.add("balanced_skills_share", rules.balanced_skills_share, share, "The same for balanced.");
    fields.add("frontal_skills_share", rules.frontal_skills_share, share, "The same for frontal.");
    fields.add("favourite_skill_weight", rules.favourite_skill_weight, multiplier,
               "Tactics: the odds of a skill that suits the role.");
    fields.add("rarely_defend_chance", rules.rarely_defend_chance, share,
               "Tactics: the chance to Defend for defense_method rarely.");
    fields.add("often_defend_chance", rules.often_defend_chance, share, "The same for often.");
    fields.add("hurt_defend_chance", rules.hurt_defend_chance, share, "The same for when_hurt.");
    fields.add("hurt_below", rules.hurt_below, share, "when_hurt holds below this share of HP.");
    fields.add("easy_might", rules.easy_might, Real{0.1, 10},
               "On Gentle, multiplies enemies' max HP, attack and magic.");
    fields.add("hard_might", rules.hard_might, Real{0.1, 10}, "The same, on Fierce.");
    fields.add("xp_per_level_squared", rules.xp_per_level_squared, Whole{1, 1000},
               "Level L takes this times L x L XP.");
    fields.add("resonance_max", rules.resonance_max, Whole{1, stat_limit}, "A full Resonance gauge.");
    fields.add("resonance_for_weakness", rules.resonance_for_weakness, points, "Gained for hitting a weakness.");
    fields.add("resonance_for_interrupt", rules.resonance_for_interrupt, points, "Gained for cancelling a cast.");
    fields.add("resonance_for_guard", rules.resonance_for_guard, points, "Gained for taking a blow while defending.");
    fields.check(rules.flee_min <= rules.flee_max, "flee_min flee_max", "flee_min must not be above flee_max");
}

void describe(Fields& fields, FieldRules& rules) {
    constexpr Real pace{0.5, 30};
    constexpr Real pause{0, 60};
    fields.add("walk_speed", rules.walk_speed, pace, "The hero's tiles a second.");
    fields.add("dash_speed", rules.dash_speed, pace, "The same when dashing.");
    fields.add("swing_time", rules.swing_time, Real{0.05, 10}, "Seconds that a sword swing takes.");
    fields.add("stagger_immunity", rules.stagger_immunity, pause, "Seconds until a monster can be staggered again.");
    fields.add("safe_time", rules.safe_time, pause, "Seconds after a battle in which the hero cannot be caught.");
}

void describe(Fields& fields, Rules& rules) {
    fields.add("encounters", rules.encounters, Record{"encounter rules"}, "The step counter.");
    fields.add("battle", rules.battle, Record{"battle rules"}, "The formulas of battle.");
    fields.add("field", rules.field, Record{"field rules"}, "Walking and swinging on the map.");
}

}  // namespace glimmerdeep::loading
