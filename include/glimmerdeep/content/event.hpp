// Map events: the small typed language in which people talk and the story moves.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "glimmerdeep/content/ids.hpp"

namespace glimmerdeep {

struct SpeakerData {
    std::string id;
    std::string display_name;
    std::string portrait;  ///< None where empty.
};

/// In a Move or a Look, the party itself.
constexpr std::string_view party_name = "party";

struct Step;
using Steps = std::vector<Step>;

namespace step {

struct Say {
    std::string text;
    SpeakerId who;     ///< Narration where empty.
    std::string mood;  ///< An animation of the portrait.
};
struct Remark {
    std::string text;
    double weight = 1;
};
/// Small talk: one remark, from an oddment table.
struct Chat {
    std::vector<Remark> remarks;
    SpeakerId who;
};
struct Option {
    std::string text;
    Steps steps;
};
/// Cancelling picks the last option.
struct Choose {
    std::string text;
    SpeakerId who;
    std::vector<Option> options;
};
struct If {
    std::string flag;
    Steps then;
    Steps otherwise;
};
struct Has {
    ItemId item;
    int count = 1;
    Steps then;
    Steps otherwise;
};
/// Takes the gold and goes on with `then`, if the party has that much.
struct Pay {
    int amount = 0;
    Steps then;
    Steps otherwise;
};
struct Set {
    std::string flag;
    bool value = true;
};
struct Give {
    ItemId item;
    int count = 1;
};
struct Take {
    ItemId item;
    int count = 1;
};
struct GiveGold {
    int amount = 0;
};
/// The event goes on only after a victory.
struct Fight {
    EncounterId encounter;
};
/// The newcomer arrives at the leader's level.
struct Join {
    CharacterId character;
};
struct Shop {
    std::vector<ItemId> items;
};
struct Travel {
    MapId map;
    std::string spawn = "start";
};
struct Sound {
    std::string name;
};
struct Shake {
    float seconds = 0;
};
/// Walks someone to a spawn of the current map.
struct Move {
    std::string person;  ///< The party, where it is "party".
    std::string to;
};
/// Pans the camera to a spawn of the current map until the event ends, or back to the party.
struct Look {
    std::string at;
};
struct Wait {
    float seconds = 0;
};
/// Until the next map or battle.
struct Music {
    std::string name;
};
/// Raises every hero below this level to it, so that nobody has to grind.
struct Grow {
    int level = 1;
};
struct Rest {};
struct Save {};
struct Credits {};

}  // namespace step

struct Step {
    std::variant<step::Say, step::Chat, step::Choose, step::If, step::Set, step::Give, step::Take, step::GiveGold,
                 step::Fight, step::Join, step::Shop, step::Travel, step::Sound, step::Shake, step::Rest, step::Save,
                 step::Credits, step::Has, step::Pay, step::Move, step::Look, step::Wait, step::Music, step::Grow>
        action;
};

struct EventData {
    std::string id;
    Steps steps;
};

}  // namespace glimmerdeep
