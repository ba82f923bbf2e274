// Everything that designers write, checked and with names resolved. The rules only ever read it.
#pragma once

#include "glimmerdeep/content/battler.hpp"
#include "glimmerdeep/content/event.hpp"
#include "glimmerdeep/content/field_enemy.hpp"
#include "glimmerdeep/content/item.hpp"
#include "glimmerdeep/content/map.hpp"
#include "glimmerdeep/content/rules.hpp"
#include "glimmerdeep/content/skill.hpp"
#include "glimmerdeep/content/story.hpp"
#include "glimmerdeep/content/table.hpp"

namespace glimmerdeep {

struct Content {
    /// Holds the built-in skills and nothing else.
    Content();

    Rules rules;
    StoryData story;
    Table<CharacterData> characters;
    Table<ElementData> elements;
    Table<EncounterData> encounters;
    Table<EnemyData> enemies;
    Table<EventData> events;
    Table<FieldEnemyData> field_enemies;
    Table<ItemData> items;
    Table<MapData> maps;
    Table<QuestData> quests;
    Table<SkillData> skills;
    Table<SpeakerData> speakers;
    Table<StatusData> statuses;
    Table<ZoneData> zones;
};

}  // namespace glimmerdeep
