// The numbers of data/rules.json.
#pragma once

namespace glimmerdeep {

struct EncounterRules {
    int grace_min = 10;
    int grace_max = 25;
    int threshold_min = 8;
    int threshold_max = 20;
};

struct BattleRules {
    int damage_spread = 2;
    double defend_rate = 2;
    double critical_rate = 1.5;
    double flee_base = 0.5;
    double flee_per_speed = 0.05;
    double flee_min = 0.1;
    double flee_max = 0.9;
    double cautious_below = 0.3;
    double balanced_defend_chance = 0.3;
    double few_skills_share = 0.2;
    double balanced_skills_share = 0.5;
    double frontal_skills_share = 0.8;
    double favourite_skill_weight = 3;
    double rarely_defend_chance = 0.1;
    double often_defend_chance = 0.3;
    double hurt_defend_chance = 0.5;
    double hurt_below = 0.3;
    double easy_might = 0.8;
    double hard_might = 1.15;
    int xp_per_level_squared = 10;
    int resonance_max = 100;
    int resonance_for_weakness = 15;
    int resonance_for_interrupt = 30;
    int resonance_for_guard = 15;
};

/// Tiles and seconds.
struct FieldRules {
    float walk_speed = 4.5F;
    float dash_speed = 7;
    float swing_time = 0.4F;
    float stagger_immunity = 1;
    float safe_time = 3;
};

struct Rules {
    EncounterRules encounters;
    BattleRules battle;
    FieldRules field;
};

}  // namespace glimmerdeep
