#include "kinds.hpp"

namespace glimmerdeep::loading {

namespace {

constexpr Real tiles{0, 100};
constexpr Real speed{0, 30};
constexpr Real seconds{0, 600};

void add_senses(Fields& fields, FieldEnemyData& enemy) {
    fields.add("vision_range", enemy.vision_range, tiles, "How many tiles it sees; walls block the view.");
    fields.add("vision_angle", enemy.vision_angle, Real{0, 360}, "The width of its view, in degrees.");
    fields.add("aggro_radius", enemy.aggro_radius, tiles, "Within this many tiles it notices without seeing.");
    fields.add("notice_time", enemy.notice_time, seconds, "Seconds that it wonders before it is sure.");
    fields.add("sleeps", enemy.sleeps, Boolean{}, "At its post it sees nothing; only the aggro radius wakes it.");
    fields.add("lose_target_after", enemy.lose_target_after, seconds, "Seconds out of sight until it gives up.");
    fields.add("faction", enemy.faction, Text{}, "Those of one faction answer each other's calls.");
    if (enemy.faction.empty()) enemy.faction = FieldEnemyData{}.faction;
    fields.add("alerts", enemy.alerts, Boolean{}, "Whether it calls its faction.");
    fields.add("alert_radius", enemy.alert_radius, tiles, "How many tiles its call carries.");
}

void add_movement(Fields& fields, FieldEnemyData& enemy) {
    fields.add("patrol_mode", enemy.patrol_mode, Words{"loop ping_pong"}, "What it does at the end of its route.");
    fields.add("patrol_speed", enemy.patrol_speed, speed, "Tiles a second on its route.");
    fields.add("chase_speed", enemy.chase_speed, speed, "Tiles a second in a chase.");
    fields.add("flee_speed", enemy.flee_speed, speed, "Tiles a second in flight.");
    fields.add("strafes", enemy.strafes, Boolean{}, "Whether it circles while it waits to strike.");
}

void add_fighting(Fields& fields, FieldEnemyData& enemy) {
    fields.add("attack", enemy.attack, Words{"melee projectile"}, "How it strikes.");
    fields.add("attack_range", enemy.attack_range, tiles, "From how many tiles away.");
    fields.add("attack_cooldown", enemy.attack_cooldown, seconds, "Seconds between strikes.");
    fields.add("damage", enemy.damage, Whole{0, stat_limit}, "HP that a strike takes; never the last.");
    fields.add("windup_time", enemy.windup_time, seconds, "Seconds of warning before a strike.");
    fields.add("charge_speed", enemy.charge_speed, speed, "Above 0, its melee blow is a dash along its whole range.");
    fields.add("projectile_speed", enemy.projectile_speed, Real{0.1, 30}, "Tiles a second that its shots fly.");
    fields.add("projectile_color", enemy.projectile_color, HexColor{}, "The color of its shots.");
    fields.add("cover_at_hp", enemy.cover_at_hp, share, "Below this share of HP it takes cover.");
    fields.add("cover_choice", enemy.cover_choice, Words{"nearest farthest best_blocking"}, "Which cover it takes.");
    fields.add("peek_after", enemy.peek_after, seconds, "Seconds in cover until it peeks out.");
    fields.add("flee_at_hp", enemy.flee_at_hp, share, "Below this share of HP it runs.");
    fields.add("timid", enemy.timid, Boolean{}, "It flees on sight, even unhurt.");
    fields.add("stagger_time", enemy.stagger_time, seconds, "Seconds that a sword swing staggers it.");
    fields.add("knockback_speed", enemy.knockback_speed, speed, "Tiles a second that a swing throws it.");
    fields.add("death", enemy.death, Words{"disappear stay sink"}, "What becomes of its body.");
    fields.add("sink_speed", enemy.sink_speed, speed, "Tiles a second that it sinks.");
    fields.add("clean_up_after", enemy.clean_up_after, seconds, "Seconds until its body is gone.");
    fields.add("drop_item", enemy.drop_item, ref_or_none, "What it may leave when slain in the field.");
    fields.add("drop_chance", enemy.drop_chance, share, "The chance that it does.");
    fields.add("drop_gold", enemy.drop_gold, amount, "Gold that it leaves when slain in the field.");
}

void add_show(Fields& fields, FieldEnemyData& enemy) {
    fields.add("alert_sound", enemy.alert_sound, sounds, "When it notices the hero.");
    fields.add("attack_sound", enemy.attack_sound, sounds, "When it strikes.");
    fields.add("death_sound", enemy.death_sound, sounds, "When it dies.");
    const Animation animation{.kind = field_sheets,
                              .sheet = [sprite = enemy.sprite](const Content&) { return sprite; }};
    fields.add("idle_animation", enemy.idle_animation, animation, "Its sheet's animation for standing.");
    fields.add("walk_animation", enemy.walk_animation, animation, "For walking.");
    fields.add("windup_animation", enemy.windup_animation, animation, "For the warning before a strike.");
    fields.add("attack_animation", enemy.attack_animation, animation, "For striking.");
    fields.add("die_animation", enemy.die_animation, animation, "For dying.");
}

void apply_multipliers(Fields& fields, FieldEnemyData& enemy) {
    float hp = 1;
    float damage = 1;
    float pace = 1;
    fields.add("hp_multiplier", hp, multiplier, "Multiplies max_hp.");
    fields.add("damage_multiplier", damage, multiplier, "Multiplies damage.");
    fields.add("speed_multiplier", pace, Real{0, 10}, "Multiplies its patrol, chase and flee speeds.");
    enemy.max_hp = std::max(1, rounded(enemy.max_hp * hp));
    enemy.damage = rounded(enemy.damage * damage);
    for (float* each : {&enemy.patrol_speed, &enemy.chase_speed, &enemy.flee_speed}) *each *= pace;
}

}  // namespace

void describe(Fields& fields, FieldEnemyData& enemy) {
    add_display_name(fields, enemy);
    enemy.sprite = fields.asset_or_none(field_sheets, enemy.id);
    fields.add("sprite", enemy.sprite, field_sheets, "Its sheet; the one named like the id, else a stand-in.");
    fields.add("encounter", enemy.encounter, ref_or_none, "The battle that touching it starts.");
    fields.add("max_hp", enemy.max_hp, Whole{1, hp_limit}, "Hit points against sword swings in the field.");
    add_senses(fields, enemy);
    add_movement(fields, enemy);
    add_fighting(fields, enemy);
    add_show(fields, enemy);
    apply_multipliers(fields, enemy);
}

}  // namespace glimmerdeep::loading
