#include "glimmerdeep/io/spelling.hpp"
#include "kinds.hpp"

namespace glimmerdeep::loading {

namespace {

template <class... Objects>
std::string find_missing_object(std::string_view noun, const std::string& name, const MapData& map,
                                const std::vector<Objects>&... lists) {
    std::vector<std::string_view> names;
    const auto gather = [&](const auto& objects) {
        for (const MapObject& object : objects) names.emplace_back(object.name);
    };
    (gather(lists), ...);
    if (std::ranges::count(names, name) > 0) return "";
    return "map " + in_quotes(map.id) + " has no " + std::string(noun) + " named " + in_quotes(name) +
           suggestion(name, names);
}

bool is_whole(MapId map, Reader& reader) { return map && !reader.names(kind_of<MapData>)[map.index].broken; }

}  // namespace

void add_spawn(Fields& fields, MapId map, std::string& spawn) {
    if (!fields.add("spawn", spawn, Text{}, "The spawn on that map to arrive at.")) return;
    fields.check_last("spawn", [map, spawn](const Content& content, Reader& reader) {
        if (!is_whole(map, reader)) return std::string();
        reader.arrivals.emplace(map, spawn);
        return find_missing_object("spawn", spawn, content.maps[map], content.maps[map].spawns);
    });
}

void describe(Fields& fields, Goal& goal) {
    fields.require("text", goal.text, Text{}, "What the menu shows.");
    fields.require("map", goal.map, Ref{}, "Where it is done.");
    const auto check_object = [&](std::string_view key, const std::string& name) {
        fields.check_last(key, [id = goal.map, name](const Content& content, Reader& reader) {
            if (!is_whole(id, reader)) return std::string();
            const MapData& map = content.maps[id];
            return find_missing_object("person, chest, spot or trigger", name, map, map.people, map.chests, map.spots,
                                       map.triggers);
        });
    };
    if (fields.require("object", goal.object, Text{}, "The person, chest, spot or trigger that autoplay goes to.")) {
        check_object("object", goal.object);
    }
    if (fields.add("via", goal.via, List{Text{}}, "Objects that autoplay uses first, in order: a puzzle's solution.")) {
        for (const std::string& name : goal.via) check_object("via", name);
    }
    fields.add("optional", goal.optional, Boolean{}, "Autoplay does it on its way, but the quest log leaves it out.");
    fields.add("after", goal.after, Flag{}, "In a side quest, autoplay waits for this flag.");
    fields.require("until", goal.until, Flag{}, "The flag that ends it.");
}

void describe(Fields& fields, QuestData& quest) {
    add_display_name(fields, quest);
    fields.require("goals", quest.goals, List{Record{"goal"}, 1},
                   "In order. It enters the quest log once the first is done.");
}

void describe(Fields& fields, ItemStack& stack) {
    fields.require("item", stack.item, Ref{}, "Which item.");
    fields.add("count", stack.count, item_count, "How many.");
}

void describe(Fields& fields, CreditsBlock& block) {
    fields.add("heading", block.heading, Text{}, "The larger first line.");
    fields.add("lines", block.lines, List{Text{}}, "The lines under it.");
}

void describe(Fields& fields, StoryData& story) {
    fields.add("start_map", story.start_map, Ref{}, "A new game begins at this map's start spawn.");
    fields.add("opening", story.opening, ref_or_none, "The event that runs first.");
    fields.add("party", story.party, List{Ref{}, 1, max_heroes}, "The first heroes.");
    fields.add("items", story.items, List{Record{"item stack"}}, "What they carry.");
    fields.add("gold", story.gold, amount, "What they can spend.");
    fields.add("battle_music", story.battle_music, music, "For encounters that name none.");
    fields.add("quest_name", story.quest_name, Text{}, "The main story's title in the quest log.");
    fields.add("goals", story.goals, List{Record{"goal"}}, "The story in order; the first unfinished one is current.");
    fields.add("credits", story.credits, List{Record{"credits block"}}, "What rolls at the end.");
}

}  // namespace glimmerdeep::loading
