#include "glimmerdeep/io/spelling.hpp"
#include "kinds.hpp"

namespace glimmerdeep::loading {

void describe(Fields& fields, StatBlock<double>& growth) {
    add_stats(fields, growth, Real{0, hp_limit}, Real{0, stat_limit});
}

void describe(Fields& fields, LearnedSkill& learned) {
    fields.add("level", learned.level, Whole{1, max_level}, "When it is learned.");
    fields.require("skill_id", learned.skill_id, Ref{}, "What is learned.");
}

void describe(Fields& fields, CharacterData& character) {
    describe(fields, static_cast<BattlerData&>(character));
    fields.add("growth", character.growth, Record{"growth"}, "Gained each level; fractions add up.");
    fields.add("skills", character.skills, List{Record{"learned skill"}, 0, max_known_skills},
               "What it learns, and when.");
    fields.add("equipment", character.equipment, List{Ref{}}, "What it wears from the start, one item a slot.");
    fields.check_last("equipment", [worn = character.equipment](const Content& content, Reader& /*reader*/) {
        std::set<GearSlot> taken;
        for (const ItemId id : worn) {
            const ItemData& item = content.items[id];
            if (!item.slot) return "item " + in_quotes(item.id) + R"( needs a "slot" to be worn)";
            if (!taken.insert(*item.slot).second) return "item " + in_quotes(item.id) + " goes in a slot that is taken";
        }
        return std::string();
    });
}

}  // namespace glimmerdeep::loading
