// Everything that a battle tells the player in words, bars and icons.
#pragma once

#include "battle_view.hpp"
#include "glimmerdeep/battle/preview.hpp"
#include "glimmerdeep/game/forecast.hpp"

namespace glimmerdeep {

constexpr Rect command_panel{4, 284, 222, 72};
constexpr Rect party_panel{228, 284, 408, 72};
constexpr Rect help_plate{230, 251, 404, 31};

using Forecasts = std::array<std::optional<Forecast>, seat_count>;

struct BattleHud {
    Stage& stage;
    const Painter& painter;
    const Troupe& troupe;
    const BattleView& view;

    void draw_turn_order(const std::vector<UpcomingTurn>& turns, Seats marked) const;
    void draw_gauge_and_keys(bool is_automatic) const;
    void draw_banner() const;
    /// In place of the commands, while a turn plays out.
    void draw_round(int round, Seat actor) const;
    void draw_party(Seat chooser, Seats marked) const;
    /// The bar, statuses, cast and forecast of each enemy, and the cast of each hero.
    void draw_tags(const Forecasts& forecasts) const;
    /// In place of the commands, while an enemy is being aimed at.
    void draw_enemy_card(Seat seat, const std::optional<Forecast>& forecast) const;

private:
    void draw_statuses(const Battler& battler, Point at, int room) const;
    void draw_enemy_bar(Seat seat) const;
    void draw_forecast(Seat seat, const Forecast& forecast) const;
    /// Shows the first of the wordings that fits.
    void draw_caption(Seat seat, std::string_view icon, std::span<const std::string> wordings, Color color) const;
};

}  // namespace glimmerdeep
