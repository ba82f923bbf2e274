// Draws the troupe on its backdrop, and knows where everyone stands.
#pragma once

#include "glimmerdeep/scenes/stage.hpp"
#include "troupe.hpp"

namespace glimmerdeep {

class BattleView {
public:
    BattleView(Stage& stage, const Troupe& troupe) : stage_(stage), troupe_(troupe) {}

    /// `chooser` steps forward, and `marked` battlers shimmer.
    void draw(const Painter& painter, const std::string& backdrop, Seat chooser, Seats marked);
    void draw_popups(const Painter& painter) const;

    /// As of the last draw.
    Point feet_of(Seat seat) const { return rounded(places_[seat].now); }
    Rect body_of(Seat seat) const { return sprite_of(seat).body().moved(feet_of(seat)); }
    /// Where its body will be once it has stopped moving.
    Rect home_of(Seat seat) const { return sprite_of(seat).body().moved(rounded(places_[seat].to)); }
    /// The top middle of its bar and tag: under its feet, or in a crowd over its head.
    Point tag_of(Seat seat) const;
    const Sprite& sprite_of(Seat seat) const;

private:
    struct Place {
        Vec2 from;
        Vec2 to;
        Vec2 now;
        int moved_at = -1;
        bool is_crowded = false;  ///< Someone stands where its tag would go.
    };

    void line_up();
    void send(Seat seat, Vec2 home);
    Vec2 position_of(Seat seat, Seat chooser) const;
    void draw_puppet(const Painter& painter, Seat seat, Point feet, bool marked) const;

    Stage& stage_;
    const Troupe& troupe_;
    std::array<Place, seat_count> places_{};
};

}  // namespace glimmerdeep
