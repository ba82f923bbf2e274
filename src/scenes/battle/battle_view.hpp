// Draws the troupe on its backdrop, and knows where everyone stands.
#pragma once

#include "glimmerdeep/scenes/formation.hpp"
#include "glimmerdeep/scenes/stage.hpp"
#include "troupe.hpp"

namespace glimmerdeep {

class BattleView {
public:
    BattleView(Stage& stage, const Troupe& troupe) : stage_(stage), troupe_(troupe) {}

    /// `chooser` steps forward, and `marked` battlers shimmer.
    void draw(const Painter& painter, const std::string& backdrop, Seat chooser, Seats marked);
    void draw_effects(const Painter& painter) const;
    void draw_numbers_and_words(const Painter& painter) const;

    /// As of the last draw.
    Rect body_of(Seat seat) const { return sprite_of(seat).extent().moved(feet_of(seat)); }
    Rect bar_of(Seat seat) const { return places_[seat].stand.bar.moved(feet_of(seat)); }
    Rect caption_of(Seat seat) const { return places_[seat].stand.caption.moved(feet_of(seat)); }
    /// Where its body will be once it has stopped moving.
    Rect home_of(Seat seat) const { return sprite_of(seat).extent().moved(places_[seat].stand.feet); }
    const Sprite& sprite_of(Seat seat) const;

private:
    struct Place {
        Stand stand;
        Vec2 from;
        Vec2 now;
        int moved_at = -1;
    };

    Point feet_of(Seat seat) const { return rounded(places_[seat].now); }
    void line_up();
    void send(Seat seat, const Stand& stand);
    Vec2 lunged_position_of(Seat seat) const;
    Vec2 position_of(Seat seat, Seat chooser) const;
    void draw_puppet(const Painter& painter, Seat seat, Point feet, bool marked) const;

    Stage& stage_;
    const Troupe& troupe_;
    std::array<Place, seat_count> places_{};
};

}  // namespace glimmerdeep
