#include "monster_view.hpp"

#include <array>
#include <numbers>

#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/ui/easing.hpp"
#include "glimmerdeep/world/sight.hpp"

namespace glimmerdeep {
namespace {

constexpr float body_margin = 3;
constexpr int flight_height = 16;

Vec2 turned(Vec2 direction, float degrees) {
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    return direction * std::cos(angle) + Vec2{-direction.y, direction.x} * std::sin(angle);
}

bool is_winding_up(const Monster& monster) {
    return monster.state == MonsterState::attack && monster.phase == AttackPhase::windup;
}

void draw_fan(Canvas& canvas, Vec2 from, std::span<const Vec2> edge, Color color) {
    const Color rim{color.red, color.green, color.blue, 170};
    for (const Vec2 side : {edge.front(), edge.back()}) canvas.line(rounded(from), rounded(side), rim);
    for (std::size_t slice = 1; slice < edge.size(); ++slice) {
        const auto [last, next] = std::pair(edge[slice - 1], edge[slice]);
        canvas.fill_convex(std::array{from, last, next}, color);
        if (distance(last, next) < cell_size) canvas.line(rounded(last), rounded(next), rim);
    }
}

std::string_view sign_of(const Monster& monster) {
    if (monster.aware) return monster.sees_hero || monster.state == MonsterState::cover ? "alert" : "suspicious";
    if (monster.wondering_ticks > 0 || monster.state == MonsterState::alert) return "suspicious";
    return monster.asleep ? "zzz" : "";
}

}  // namespace

bool MonsterView::is_near_screen(const Monster& monster, float tiles) const {
    return !monster.gone &&
           screen_bounds.grown(rounded(tiles * tile_size)).contains(rounded(monster.position) - camera);
}

Vec2 MonsterView::on_screen(const Monster& monster) const {
    return mix(monster.previous, monster.position, painter.blend) - to_vec(camera);
}

void MonsterView::add_figures(std::vector<Figure>& figures) const {
    for (const Monster& monster : field.monsters().all()) {
        add_marks(monster, figures);
        if (is_near_screen(monster, body_margin)) figures.push_back(body_of(monster));
    }
}

void MonsterView::add_marks(const Monster& monster, std::vector<Figure>& figures) const {
    const FieldEnemyData& kind = stage.content.field_enemies[monster.kind];
    if (monster.state == MonsterState::dead || !is_near_screen(monster, std::max(kind.vision_range, kind.attack_range)))
        return;
    const Vec2 at = on_screen(monster);
    if (is_winding_up(monster)) {
        const bool is_swing = kind.attack == FieldAttack::melee && kind.charge_speed == 0;
        const float share = progress(monster.phase_ticks, ticks_in(kind.windup_time) + 1);
        const float degrees = is_swing ? 120 : (kind.attack == FieldAttack::melee ? 16 : 5);
        figures.push_back(fan(at, monster.aim, degrees, kind.attack_range * tile_size, ink::bad.faded(0.25F)));
        figures.push_back(fan(at, monster.aim, degrees, kind.attack_range * tile_size * share, ink::bad.faded(0.35F)));
    } else if (!monster.aware && !monster.homeward) {
        const Color color = monster.wondering_ticks > 0 || monster.state == MonsterState::alert
                                ? ink::warning.faded(0.36F)
                                : Color::hex(0xfff07a).faded(0.27F);
        const int radius = rounded(kind.aggro_radius * tile_size);
        const Color hearing = color.faded(monster.asleep ? 0.9F : 0.45F);
        figures.push_back({Figure::on_the_ground, Rect{}.grown(radius).moved(rounded(at)), [=, this] {
                               painter.canvas.fill_ellipse(rounded(at), {radius, radius}, hearing);
                           }});
        if (!monster.asleep)
            figures.push_back(fan(at, monster.heading, kind.vision_angle, kind.vision_range * tile_size, color));
    }
}

Figure MonsterView::fan(Vec2 from, Vec2 heading, float degrees, float range, Color color) const {
    const int slices = std::max(rounded(degrees / 3), 1);
    const auto round_about = [](Vec2 point) { return Rect{}.grown(2).moved(rounded(point)); };
    Rect reach = round_about(from);
    std::vector<Vec2> edge;
    for (int slice = 0; slice <= slices; ++slice) {
        const Vec2 direction = turned(heading, degrees * (static_cast<float>(slice) / slices - 0.5F));
        edge.push_back(from + direction * ray_length(field.grid(), from + to_vec(camera), direction, range));
        reach = reach.joined(round_about(edge.back()));
    }
    return {Figure::on_the_ground, reach, [=, this] { draw_fan(painter.canvas, from, edge, color); }};
}

Figure MonsterView::body_of(const Monster& monster) const {
    const FieldEnemyData& kind = stage.content.field_enemies[monster.kind];
    const Sprite& sprite = stage.sprites.get_or_stand_in("field", kind.sprite);
    const bool is_running = stage.scenes.top()->layer() == Layer::world;
    std::string_view animation =
        is_running && length(monster.velocity) > 0.2F ? kind.walk_animation : kind.idle_animation;
    float time = painter.seconds + 0.31F * monster.post;
    Point feet = rounded(on_screen(monster));
    Paint paint;
    const bool is_dead = monster.state == MonsterState::dead;
    const bool sinks = is_dead && kind.death == DeathStyle::sink;
    if (monster.asleep) {
        animation = "sleep";
    } else if (is_winding_up(monster)) {
        animation = kind.windup_animation;
        paint.tint = ink::bad.faded(0.45F * painter.pulse(5));
    } else if (monster.state == MonsterState::attack && monster.phase == AttackPhase::strike) {
        animation = kind.attack_animation;
        time = monster.phase_ticks * tick_seconds * 1.5F;
    } else if (monster.state == MonsterState::hurt) {
        paint.tint = Color{}.faded(1 - progress(monster.state_ticks, 12));
    } else if (is_dead) {
        animation = kind.die_animation;
        time = monster.state_ticks * tick_seconds;
        if (kind.death == DeathStyle::disappear) paint.dissolve = progress(time - 0.4F, 0.6F);
        if (sinks) {
            paint.clip.height = feet.y + 2;
            paint.opacity = progress(kind.clean_up_after - time, 0.4F);
            feet.y += rounded(time * kind.sink_speed * tile_size);
        }
    }
    // The dead lie under whoever walks over them.
    return {monster.position.y - (is_dead ? tile_size : 0), sprite.reach().moved(feet),
            [=, this, &sprite, pose = sprite.facing(animation, facing_toward(monster.heading))] {
                sinks ? sprite.draw(painter.canvas, pose, time, feet, paint)
                      : sprite.draw_on_shadow(painter.canvas, pose, time, feet, paint);
            }};
}

void MonsterView::draw_signs() const {
    for (const Monster& monster : field.monsters().all()) {
        if (monster.state != MonsterState::dead && is_near_screen(monster, body_margin)) draw_sign(monster);
    }
    for (const Projectile& projectile : field.monsters().projectiles()) draw_projectile(projectile);
    for (const Drop& drop : field.monsters().drops()) {
        const int lift = 12 + rounded(22 * arc(drop.age / 26.0F) + 3 * painter.pulse(1));
        const Point at = rounded(drop.position) - camera - Point{0, lift};
        painter.canvas.glow(to_vec(at), 18, ink::gold.faded(0.35F));
        painter.icon(drop.loot.item ? stage.content.items[drop.loot.item].icon : "gold", at - Point{8, 8});
    }
}

void MonsterView::draw_sign(const Monster& monster) const {
    const FieldEnemyData& kind = stage.content.field_enemies[monster.kind];
    const Point feet = rounded(on_screen(monster));
    const int top =
        feet.y + stage.sprites.get_or_stand_in("field", kind.sprite).body().y * (monster.asleep ? 2 : 3) / 3;
    painter.icon(monster.state == MonsterState::hurt ? "stun" : sign_of(monster),
                 {feet.x - icon_size / 2, top - icon_size - 2 - rounded(2 * painter.pulse(2))});
    if (monster.hp < kind.max_hp)
        painter.bar({feet.x - 14, feet.y + 6, 28, 3}, static_cast<float>(monster.hp) / kind.max_hp, ink::bad);
}

void MonsterView::draw_projectile(const Projectile& projectile) const {
    const Color color = stage.content.field_enemies[projectile.kind].projectile_color;
    const Vec2 ground = projectile.position + projectile.velocity * (painter.blend - 1) - to_vec(camera);
    const Vec2 tip = ground - Vec2{0, flight_height};
    const Vec2 back = normalised(projectile.velocity) * -14;
    painter.canvas.line(rounded(ground), rounded(ground + back), ink::night.faded(0.4F));
    painter.canvas.line(rounded(tip) + Point{0, 1}, rounded(tip + back) + Point{0, 1}, ink::night);
    painter.canvas.line(rounded(tip), rounded(tip + back), color);
    for (const float degrees : {-35.0F, 35.0F})
        painter.canvas.line(rounded(tip), rounded(tip + turned(back, degrees) * 0.3F), Color{});
    painter.canvas.glow(tip, 10, color.faded(0.5F));
}

}  // namespace glimmerdeep
