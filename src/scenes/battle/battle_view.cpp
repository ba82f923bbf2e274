#include "battle_view.hpp"

#include "../ambience.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

constexpr int move_ticks = 20;
constexpr int dissolve_ticks = 34;
constexpr int tallest_under_text = 130;
constexpr int text_clearance = 10;

float forward_for(Seat seat) { return is_hero(seat) ? -1 : 1; }

std::string_view pose_of(const Puppet& puppet, bool hero) {
    const Battler& battler = puppet.shown;
    if (battler.fled) return "run";
    if (battler.hp == 0) return hero ? "fall" : "hurt";
    if (!puppet.pose.empty()) return puppet.pose;
    if (battler.casting) return "cast";
    if (battler.defending) return "defend";
    return battler.helpless || battler.hp_share() < 0.25 ? "weak" : "idle";
}

}  // namespace

const Sprite& BattleView::sprite_of(Seat seat) const {
    return stage_.sprites.get_or_stand_in("battlers", troupe_[seat].shown.data->sprite);
}

void BattleView::line_up() {
    const Seats heroes = troupe_.seated() & Seats::heroes();
    for (const Seat seat : heroes) send(seat, hero_stand(slot_of(seat), heroes.size(), troupe_[seat].shown.row));

    const std::vector<Seat> line = troupe_.enemy_line();
    std::vector<Rect> bodies(line.size());
    std::ranges::transform(line, bodies.begin(), [&](Seat seat) { return sprite_of(seat).extent(); });
    const std::vector<Stand> stands = enemy_stands(bodies);
    for (std::size_t index = 0; index < line.size(); ++index) send(line[index], stands[index]);
}

void BattleView::send(Seat seat, const Stand& stand) {
    Place& place = places_[seat];
    const Vec2 home = to_vec(stand.feet);
    if (place.moved_at < 0) place = {stand, home, home, 0};
    if (place.stand.feet != stand.feet) place = {stand, place.now, place.now, troupe_.age};
    place.stand = stand;
    place.now = mix(place.from, home, ease_out(progress(troupe_.age - place.moved_at, move_ticks)));
}

Vec2 BattleView::lunged_position_of(Seat seat) const {
    const Puppet& puppet = troupe_[seat];
    const float forward = forward_for(seat);
    const Vec2 home = places_[seat].now;
    Vec2 goal = home + Vec2{forward * 18, 0};
    if (puppet.lunges_at != no_seat) {
        const float gap = (sprite_of(seat).body().width + sprite_of(puppet.lunges_at).body().width) * 0.42F + 8;
        goal = places_[puppet.lunges_at].now + Vec2{-forward * gap, 2};
    }
    return mix(home, goal, ease_in_out(puppet.lunge));
}

Vec2 BattleView::position_of(Seat seat, Seat chooser) const {
    const Puppet& puppet = troupe_[seat];
    float back = puppet.flash_ticks > 0 ? 5 * arc(puppet.flash_ticks % 10 / 10.0F) : 0;
    back += (1 - ease_out(progress(troupe_.age, entrance_ticks))) * 220;
    if (puppet.shown.fled) back += 6.0F * std::min(puppet.ticks_gone, 120);
    if (seat == chooser) back -= 10;
    return lunged_position_of(seat) - Vec2{forward_for(seat) * back, 0};
}

void BattleView::draw(const Painter& painter, const std::string& backdrop, Seat chooser, Seats marked) {
    line_up();
    const bool is_calm = stage_.settings.reduced_motion;
    const Point shake = is_calm ? Point{} : shake_offset(troupe_.shake_ticks, 4);
    draw_backdrop(painter, stage_.sprites, backdrop, shake / 2);
    draw_weather(painter, Weather::motes);

    std::vector<std::pair<Point, Seat>> standing;
    for (const Seat seat : troupe_.seated()) standing.emplace_back(rounded(position_of(seat, chooser)), seat);
    std::ranges::stable_sort(standing, {}, [](const auto& entry) { return entry.first.y; });
    for (const auto& [feet, seat] : standing) draw_puppet(painter, seat, feet + shake, marked.contains(seat));
    painter.canvas.draw(painter.pictures.named("backdrops/" + backdrop + "_front"), {shake.x, std::abs(shake.y)});
    if (!is_calm) painter.canvas.fill(screen_bounds, Color{}.faded(troupe_.flash_ticks / 30.0F));
}

void BattleView::draw_puppet(const Painter& painter, Seat seat, Point feet, bool marked) const {
    const Puppet& puppet = troupe_[seat];
    const Sprite& sprite = sprite_of(seat);
    const std::string_view pose = pose_of(puppet, is_hero(seat));
    float time = troupe_.age * tick_seconds + 0.29F * slot_of(seat);
    if (puppet.shown.hp == 0) time = puppet.ticks_gone * tick_seconds;
    if (pose == puppet.pose && puppet.shown.hp > 0) {
        const bool is_stretched = puppet.pose_length > 0 && (pose == "attack" || pose == "hurt");
        time = is_stretched ? sprite.duration(pose) * puppet.pose_ticks / puppet.pose_length
                            : puppet.pose_ticks * tick_seconds;
    }

    Paint paint{.flip_x = puppet.shown.fled};
    if (puppet.shown.summoned) paint.dissolve = 1 - progress(puppet.ticks_present, 24);
    if (puppet.enraged) paint.tint = Color::hex(0xff3a10).faded(0.2F + 0.15F * painter.pulse(0.8F));
    if (marked) paint.tint = Color{}.faded(0.1F + 0.25F * painter.pulse(1.5F));
    if (puppet.flash_ticks > 0)
        paint.tint = Color{}.faded(puppet.flash_ticks / (stage_.settings.reduced_motion ? 30.0F : 9.0F));
    if (puppet.shown.hp == 0 && !is_hero(seat)) {
        if (puppet.ticks_gone > dissolve_ticks) return;
        paint.dissolve = progress(puppet.ticks_gone, dissolve_ticks);
        paint.tint = ink::resonance.faded(0.3F + paint.dissolve);
    }
    sprite.draw_on_shadow(painter.canvas, pose, time, feet, paint);
    if (puppet.shown.casting) {
        stage_.sprites.get("effects", "charge")
            .draw(painter.canvas, "play", time, feet + Point{0, sprite.body().centre().y});
    }
}

void BattleView::draw_effects(const Painter& painter) const {
    troupe_.popups.draw_effects(painter, stage_.sprites, [this](int follows) {
        const auto seat = static_cast<Seat>(follows);
        return rounded(lunged_position_of(seat)) + Point{0, std::max(sprite_of(seat).body().centre().y, -44)};
    });
}

void BattleView::draw_numbers_and_words(const Painter& painter) const {
    troupe_.popups.draw_texts(painter, stage_.sprites, [this](int follows) {
        const auto seat = static_cast<Seat>(follows);
        const Rect body = sprite_of(seat).extent();
        const Point feet = rounded(lunged_position_of(seat));
        // A boss has no room over its head, so they go in front of it.
        if (body.height > tallest_under_text) return feet + Point{body.right(), body.y + body.height / 3};
        return feet + Point{body.centre().x, body.joined(places_[seat].stand.bar).y - text_clearance};
    });
}

}  // namespace glimmerdeep
