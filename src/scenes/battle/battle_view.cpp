#include "battle_view.hpp"

#include "../weather.hpp"
#include "glimmerdeep/core/time.hpp"
#include "glimmerdeep/ui/easing.hpp"

namespace glimmerdeep {
namespace {

constexpr int giant_height = 105;
constexpr float line_middle = 204;
constexpr float line_width = 350;
constexpr int move_ticks = 20;
constexpr int entrance_ticks = 26;
constexpr int dissolve_ticks = 34;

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
    for (const Seat seat : heroes) {
        const float down = 0.5F + (slot_of(seat) - (heroes.size() - 1) / 2.0F) / std::max(heroes.size() - 1, 2);
        send(seat, {440 + 96 * down + (troupe_[seat].shown.row == Row::back ? 34 : 0), 170 + 68 * down});
    }

    // Enemies stand in a zigzag from the front to the back, which leaves room under each for its bar and its forecast.
    const std::vector<Seat> line = troupe_.enemy_line();
    const auto is_giant = [&](Seat seat) { return sprite_of(seat).body().height > giant_height; };
    const auto room_for = [&](Seat seat) {
        return std::max(sprite_of(seat).body().width * (is_giant(seat) ? 1.0F : 0.8F), 72.0F);
    };
    float total = 0;
    for (const Seat seat : line) total += room_for(seat);
    const float squeeze = std::min(1.0F, line_width / total);
    float x = line_middle + total * squeeze / 2;
    bool high = line.size() % 2 == 0;
    for (const Seat seat : line) {
        const float y = is_giant(seat) ? 222 : (line.size() == 1 ? 206 : (high ? 164 : 222));
        send(seat, {x - room_for(seat) * squeeze / 2, y});
        places_[seat].is_crowded = high && squeeze < 1 && !is_giant(seat);
        x -= room_for(seat) * squeeze;
        high = !high;
    }
}

void BattleView::send(Seat seat, Vec2 home) {
    Place& place = places_[seat];
    if (place.moved_at < 0) place = {home, home, home, 0};
    if (place.to != home) place = {place.now, home, place.now, troupe_.age};
    place.now = mix(place.from, place.to, ease_out(progress(troupe_.age - place.moved_at, move_ticks)));
}

Vec2 BattleView::position_of(Seat seat, Seat chooser) const {
    const Puppet& puppet = troupe_[seat];
    const float forward = is_hero(seat) ? -1 : 1;
    const Vec2 home = places_[seat].now;
    Vec2 goal = home + Vec2{forward * 18, 0};
    if (puppet.lunges_at != no_seat) {
        const float gap = (sprite_of(seat).body().width + sprite_of(puppet.lunges_at).body().width) * 0.42F + 8;
        goal = places_[puppet.lunges_at].now + Vec2{-forward * gap, 2};
    }
    const float lunge = ease_in_out(puppet.lunge);
    float back = puppet.flash_ticks > 0 ? 5 * arc(puppet.flash_ticks % 10 / 10.0F) : 0;
    back += (1 - ease_out(progress(troupe_.age, entrance_ticks))) * 220;
    if (puppet.shown.fled) back += 6.0F * std::min(puppet.ticks_gone, 120);
    if (seat == chooser) back -= 10;
    return mix(home, goal, lunge) - Vec2{forward * back, 0};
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
    draw_figure(painter, sprite, pose, time, feet, paint);
    if (puppet.shown.casting) {
        stage_.sprites.get("effects", "charge")
            .draw(painter.canvas, "play", time, feet + Point{0, sprite.body().centre().y});
    }
}

Point BattleView::tag_of(Seat seat) const {
    constexpr int tag_height = 24;
    return places_[seat].is_crowded ? Point{feet_of(seat).x, body_of(seat).y - tag_height}
                                    : feet_of(seat) + Point{0, 6};
}

void BattleView::draw_popups(const Painter& painter) const {
    troupe_.popups.draw(painter, stage_.sprites, [this](int follows) {
        const auto seat = static_cast<Seat>(follows);
        return feet_of(seat) + Point{0, std::max(sprite_of(seat).body().centre().y, -44)};
    });
}

}  // namespace glimmerdeep
