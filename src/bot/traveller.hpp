// Decides where the bot goes: to the next goal in the data, with detours to chests, shops and places to rest.
#pragma once

#include "glimmerdeep/game/game_state.hpp"
#include "navigator.hpp"

namespace glimmerdeep {

class Traveller {
public:
    Traveller(const Content& content, const GameState& state, bool side_quests)
        : content_(content), state_(state), side_quests_(side_quests) {}

    /// Null when all are done.
    const Goal* goal() const;
    /// Nothing when it cannot get on.
    std::optional<InputFrame> step(const Field& field, const Goal* wanted);
    /// Something else has had the screen, and the field may be a new one.
    void look_again();

private:
    const MapObject* find_detour(const Field& field);
    const MapObject* next_object(const Field& field, const Goal& wanted) const;
    const MapObject* passage_to(const MapData& map, MapId destination) const;
    std::string visit_key(const MapData& map, const MapObject& object) const;

    const Content& content_;
    const GameState& state_;
    bool side_quests_;
    Navigator navigator_;
    const MapObject* detour_ = nullptr;
    int ticks_since_look_ = 0;
    NameSet visited_;
    std::map<const Goal*, std::size_t> via_done_;
};

}  // namespace glimmerdeep
