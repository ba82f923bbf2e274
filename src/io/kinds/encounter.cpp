#include "kinds.hpp"

namespace glimmerdeep::loading {
namespace {

void add_zones(Fields& fields, const std::string& id) {
    std::vector<ZoneId> zones;
    if (!fields.add("zones", zones, List{Ref{}}, "Zones that it joins, so that a mod need not replace their files."))
        return;
    fields.link_last([id, zones](Content& content, Reader& reader) {
        const EncounterId encounter = content.encounters.find(id);
        for (const ZoneId zone : zones) {
            std::vector<EncounterId>& listed = content.zones[zone].encounters;
            if (std::ranges::count(listed, encounter) == 0) listed.push_back(encounter);
            reader.names(kind_of<EncounterData>)[encounter.index].used = true;
        }
    });
}

}  // namespace

void describe(Fields& fields, EncounterData& encounter) {
    fields.require("enemies", encounter.enemies, List{Ref{}, 1, max_enemies}, "The group, by slot.");
    fields.add("weight", encounter.weight, weight, "Its odds against the other groups of a zone.");
    add_zones(fields, encounter.id);
    fields.add("can_flee", encounter.can_flee, Boolean{}, "Whether the heroes may run.");
    fields.add("level", encounter.level, Whole{0, max_level},
               "The party level that `balance` judges it at; 0 to guess.");
    fields.add("boss", encounter.boss, Boolean{},
               "Whether `balance` judges it as a boss; if left out, one that cannot be fled from is.");
    fields.add("music", encounter.music, music, "The game's battle music if left out.");
    fields.add("backdrop", encounter.backdrop, backdrops, "The map's if left out.");
}

void describe(Fields& fields, ZoneData& zone) {
    fields.require("encounters", zone.encounters, List{Ref{}}, "The groups met here, each by its weight.");
    fields.add("encounter_rate", zone.encounter_rate, share,
               "The chance of a battle each time the step counter fills: one every 14 / rate steps.");
}

}  // namespace glimmerdeep::loading
