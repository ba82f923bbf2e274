#include "battle_hud.hpp"

#include <utility>

#include <fmt/core.h>

#include "../menus/widgets.hpp"
#include "glimmerdeep/battle/targets.hpp"

namespace glimmerdeep {
namespace {

constexpr int face_size = 24;
constexpr int turn_order_room = 460;

std::string cast_text(const Content& content, const Battler& caster) {
    return fmt::format("{} in {}", content.skills[caster.casting].display_name, caster.cast_turns_left);
}

std::string target_text(const Content& content, const Troupe& troupe, const Forecast& forecast) {
    const SkillData& skill = content.skills[forecast.skill];
    if (forecast.target != no_seat) return troupe[forecast.target].name;
    return hits_group(skill) ? "all" : (takes_aim(skill) ? "anyone" : "");
}

}  // namespace

void BattleHud::draw_turn_order(const std::vector<UpcomingTurn>& turns, Seats marked) const {
    int x = 6;
    bool in_next_round = false;
    for (const auto [seat, next_round] : turns) {
        const Battler& battler = troupe[seat].shown;
        if (battler.data == nullptr || !battler.alive()) continue;
        if (next_round && !std::exchange(in_next_round, true))
            x += painter.text("▶", {x + 1, 14}, {.color = ink::soft, .small = true, .outlined = true}) + 4;
        if (x + face_size > turn_order_room) break;
        const bool is_now = x == 6;
        const Rect face{x + 1, marked.contains(seat) ? 11 : 7, face_size, face_size};
        painter.canvas.fill(face.grown(2), ink::night);
        painter.canvas.fill(face, Color::hex(is_hero(seat) ? 0x2f4a9c : 0x6a2440));
        view.sprite_of(seat).draw_face(painter.canvas, face);
        if (next_round) painter.canvas.fill(face, ink::night.faded(0.45F));
        painter.canvas.frame(face.grown(1), is_now ? ink::gold : (marked.contains(seat) ? ink::plain : ink::disabled));
        if (battler.letter != 0)
            painter.text(std::string(1, battler.letter), {face.right() - 6, face.bottom() - 8},
                         {.small = true, .outlined = true});
        if (battler.casting) painter.icon("cast", {face.x - 3, face.bottom() - 9});
        x += face_size + 5;
    }
}

void BattleHud::draw_gauge_and_keys(bool is_automatic) const {
    const int full = std::max(stage.content.rules.battle.resonance_max, 1);
    const Rect plate{screen_width - 166, 5, 160, 38};
    painter.plate(plate);
    painter.icon("resonance", plate.corner() + Point{3, 3});
    painter.text("Resonance", plate.corner() + Point{23, 2}, {.color = ink::resonance, .small = true});
    painter.text(fmt::format("{}/{}", troupe.resonance, full), {plate.right() - 5, plate.y + 2},
                 {.align = Align::right, .small = true});
    const Rect gauge{plate.x + 23, plate.y + 14, plate.width - 28, 4};
    painter.bar(gauge, static_cast<float>(troupe.resonance) / full, ink::resonance);
    if (troupe.resonance == full) painter.canvas.fill(gauge, Color{}.faded(0.6F * painter.pulse(1.5F)));

    painter.prompt(stage.label_of(Button::auto_battle), is_automatic ? "Auto on" : "Auto off", {plate.x + 5, 30},
                   is_automatic ? ink::gold : ink::soft);
    painter.prompt(stage.label_of(Button::battle_speed), fmt::format("Speed {}×", stage.settings.battle_speed),
                   {plate.x + 86, 30});
}

void BattleHud::draw_banner() const {
    if (troupe.banner_ticks > 0) painter.banner(troupe.banner, 45);
}

void BattleHud::draw_round(int round, Seat actor) const {
    const Rect face{command_panel.x + 14, command_panel.y + 16, 40, 40};
    painter.panel(command_panel, false);
    if (actor == no_seat || troupe[actor].shown.data == nullptr) return;
    draw_face(stage, painter, *troupe[actor].shown.data, face);
    painter.text(troupe[actor].name, {face.right() + 10, face.y + 3},
                 {.max_width = command_panel.right() - face.right() - 20});
    painter.text(round == 0 ? "Free round" : fmt::format("Round {}", round), {face.right() + 10, face.y + 21},
                 {.color = ink::soft});
}

void BattleHud::draw_party(Seat chooser, Seats marked) const {
    painter.panel(party_panel);
    const Seats heroes = troupe.seated() & Seats::heroes();
    const int step = heroes.size() > 3 ? 14 : 18;
    for (const Seat seat : heroes) {
        const Puppet& puppet = troupe[seat];
        const Battler& hero = puppet.shown;
        const int y = party_panel.centre().y - heroes.size() * step / 2 + slot_of(seat) * step + (step - 14) / 2;
        if (seat == chooser || marked.contains(seat))
            painter.highlight({party_panel.x + 6, y - 2, party_panel.width - 12, 18});
        painter.text(puppet.name, {party_panel.x + 12, y},
                     {.color = hero.hp == 0 ? ink::bad : (seat == chooser ? ink::gold : ink::plain), .max_width = 62});
        if (hero.hp == 0) painter.text("Fallen", {party_panel.x + 78, y + 3}, {.color = ink::bad, .small = true});
        draw_statuses(hero, {party_panel.x + 76, y - 1}, 72);
        draw_meter(painter, {party_panel.x + 152, y, 130, 14}, Meter::hp, hero.hp, hero.stats.max_hp, puppet.hp_trail);
        draw_meter(painter, {party_panel.x + 292, y, 104, 14}, Meter::mp, hero.mp, hero.stats.max_mp);
    }
}

void BattleHud::draw_statuses(const Battler& battler, Point at, int room) const {
    const int count = battler.statuses.size() + (battler.defending ? 1 : 0);
    const int step = std::min(icon_size + 2, room / std::max(count, 1));
    // An enemy's lie on its body, which can be any colour.
    if (count > 0 && battler.enemy)
        painter.plate({at.x - 1, at.y - 1, (count - 1) * step + icon_size + 3, icon_size + 2});
    if (battler.defending) {
        painter.icon("defend", at);
        at.x += step;
    }
    for (const ActiveStatus active : battler.statuses) {
        const std::string& icon = stage.content.statuses[active.id].icon;
        painter.icon(icon.empty() ? "unknown" : icon, at);
        painter.text(std::to_string(battler.turns_left(active)), at + Point{icon_size + 1, 8},
                     {.align = Align::right, .small = true, .outlined = true});
        at.x += step;
    }
}

void BattleHud::draw_caption(Seat seat, std::string_view icon, std::span<const std::string> wordings,
                             Color color) const {
    const Rect room = view.caption_of(seat);
    const int text_room = room.width - icon_size - 5;
    const std::string& text = *std::find_if(wordings.begin(), wordings.end() - 1, [&](const std::string& wording) {
        return painter.fonts.small.width(wording) <= text_room;
    });
    const int width = std::min(painter.fonts.small.width(text), text_room) + icon_size + 5;
    const Rect plate{room.centre().x - width / 2, room.y, width, room.height};
    painter.plate(plate);
    painter.icon(icon.empty() ? "skill" : icon, plate.corner() + Point{-1, -2});
    painter.text(text, plate.corner() + Point{icon_size + 1, 1},
                 {.color = color, .small = true, .max_width = text_room});
}

void BattleHud::draw_forecast(Seat seat, const Forecast& forecast) const {
    const SkillData& skill = stage.content.skills[forecast.skill];
    const std::string chance = percent_text(forecast.chance);
    const std::string at_whom = forecast.target == no_seat ? "" : "→" + troupe[forecast.target].name;
    draw_caption(seat, skill.icon, std::array{skill.display_name + " " + chance + at_whom, chance + at_whom, chance},
                 ink::plain);
}

void BattleHud::draw_enemy_bar(Seat seat) const {
    const Battler& enemy = troupe[seat].shown;
    const Rect bar = view.bar_of(seat);
    painter.bar(bar, static_cast<float>(enemy.hp_share()), ink::bad, troupe[seat].hp_trail);
    if (enemy.letter != 0)
        painter.text(std::string(1, enemy.letter), bar.corner() - Point{8, 3}, {.small = true, .outlined = true});
    draw_statuses(enemy, {bar.x, view.body_of(seat).bottom() - icon_size}, bar.width + icon_size);
}

void BattleHud::draw_tags(const Forecasts& forecasts) const {
    if (troupe.age < entrance_ticks) return;
    for (const Seat seat : troupe.seated()) {
        const Battler& battler = troupe[seat].shown;
        if (!battler.alive() || troupe[seat].is_away()) continue;
        if (forecasts[seat]) {
            draw_forecast(seat, *forecasts[seat]);
        } else if (battler.casting) {
            draw_caption(seat, "cast",
                         std::array{cast_text(stage.content, battler), fmt::format("in {}", battler.cast_turns_left)},
                         ink::gold);
        }
        if (!is_hero(seat)) draw_enemy_bar(seat);
    }
}

void BattleHud::draw_enemy_card(Seat seat, const std::optional<Forecast>& forecast) const {
    const Battler& enemy = troupe[seat].shown;
    const Rect inside = command_panel.grown(-10);
    painter.panel(command_panel);
    const int hp_width = painter.text(fmt::format("{}/{}", enemy.hp, enemy.stats.max_hp),
                                      {inside.right(), inside.y - 1}, {.align = Align::right});
    painter.text(troupe[seat].name, {inside.x, inside.y - 1},
                 {.color = ink::gold, .max_width = inside.width - hp_width - 6});
    draw_affinities(stage, painter, enemy.species(), {inside.x, inside.y + 16, inside.width, 16});

    std::string next = enemy.helpless ? "It will lose its next turn." : "Beat one to learn its habits.";
    if (enemy.casting) next = "Casting " + cast_text(stage.content, enemy) + ". A weakness or a stun stops it.";
    if (forecast) {
        next = fmt::format("Next: {} {}", stage.content.skills[forecast->skill].display_name,
                           percent_text(forecast->chance));
        const std::string target = target_text(stage.content, troupe, *forecast);
        if (!target.empty())
            next += fmt::format(", at {}{}", target,
                                forecast->target == no_seat ? "" : " " + percent_text(forecast->target_chance));
    }
    const bool is_long = painter.fonts.small.width(next) > inside.width;
    painter.paragraph(next, {inside.x, inside.y + (is_long ? 33 : 39), inside.width, 22},
                      {.color = forecast || enemy.casting ? ink::plain : ink::soft, .small = true});
}

}  // namespace glimmerdeep
