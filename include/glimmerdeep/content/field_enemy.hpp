// A kind of monster that walks the map. Distances are tiles, times seconds; the multipliers are already applied.
#pragma once

#include <string>

#include "glimmerdeep/content/ids.hpp"
#include "glimmerdeep/core/color.hpp"

namespace glimmerdeep {

enum class PatrolMode : std::uint8_t { loop, ping_pong };
enum class FieldAttack : std::uint8_t { melee, projectile };
enum class CoverChoice : std::uint8_t { nearest, farthest, best_blocking };
enum class DeathStyle : std::uint8_t { disappear, stay, sink };

struct FieldEnemyData {
    std::string id;
    std::string display_name;
    std::string sprite;
    EncounterId encounter;
    int max_hp = 100;

    float vision_range = 12;
    float vision_angle = 90;
    float aggro_radius = 2.5F;
    float notice_time = 0;  ///< How long it wonders before it is sure.
    float lose_target_after = 3;
    bool sleeps = false;  ///< At its post it sees nothing, and only the aggro radius wakes it.
    std::string faction = "enemy";
    bool alerts = true;
    float alert_radius = 10;

    PatrolMode patrol_mode = PatrolMode::loop;
    float patrol_speed = 2;
    float chase_speed = 4;
    float flee_speed = 5;
    bool strafes = false;

    FieldAttack attack = FieldAttack::melee;
    float attack_range = 2;
    float attack_cooldown = 1.5F;
    int damage = 10;
    float windup_time = 0.5F;
    float charge_speed = 0;  ///< Above 0, its melee blow is a dash along its whole range.
    float projectile_speed = 8;
    Color projectile_color = Color::hex(0xffd9a0);

    float cover_at_hp = 0.5F;
    CoverChoice cover_choice = CoverChoice::nearest;
    float peek_after = 2;
    float flee_at_hp = 0.2F;
    bool timid = false;  ///< Flees on sight, even unhurt.
    float stagger_time = 0.3F;
    float knockback_speed = 5;

    DeathStyle death = DeathStyle::disappear;
    float sink_speed = 0.5F;
    float clean_up_after = 3;
    ItemId drop_item;
    double drop_chance = 1;
    int drop_gold = 0;

    std::string alert_sound;
    std::string attack_sound;
    std::string death_sound;
    std::string idle_animation = "idle";
    std::string walk_animation = "walk";
    std::string windup_animation = "windup";
    std::string attack_animation = "attack";
    std::string die_animation = "die";
};

}  // namespace glimmerdeep
