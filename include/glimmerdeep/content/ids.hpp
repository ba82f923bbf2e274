// The kinds of data, declared once so that they can refer to each other.
#pragma once

#include "glimmerdeep/core/id.hpp"

namespace glimmerdeep {

struct Content;

using CharacterId = Id<struct CharacterData>;
using ElementId = Id<struct ElementData>;
using EncounterId = Id<struct EncounterData>;
using EnemyId = Id<struct EnemyData>;
using EventId = Id<struct EventData>;
using FieldEnemyId = Id<struct FieldEnemyData>;
using ItemId = Id<struct ItemData>;
using MapId = Id<struct MapData>;
using QuestId = Id<struct QuestData>;
using SkillId = Id<struct SkillData>;
using SpeakerId = Id<struct SpeakerData>;
using StatusId = Id<struct StatusData>;
using ZoneId = Id<struct ZoneData>;

constexpr int max_heroes = 4;
constexpr int max_enemies = 8;
constexpr int max_level = 99;

}  // namespace glimmerdeep
