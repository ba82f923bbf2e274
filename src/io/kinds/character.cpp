#include "glimmerdeep/io/spelling.hpp"
#include "kinds.hpp"

namespace glimmerdeep::loading {

namespace {

std::string find_slot_fault(const ItemData& item) {
    return item.slot ? "" : "item " + in_quotes(item.id) + R"( needs a "slot" to be worn)";
}

}  // namespace

void describe(Fields& fields, StatBlock<double>& growth) {
    add_stats(fields, growth, Real{0, hp_limit}, Real{0, stat_limit});
}

void describe(Fields& fields, LearnedSkill& learned) {
    fields.add("level", learned.level, Whole{1, max_level}, "When it is learned.");
    fields.require("skill_id", learned.skill_id, Ref{}, "What is learned.");
}

void describe(Fields& fields, ExpectedGear& gear) {
    fields.require("level", gear.level, Whole{1, max_level}, "From this level on.");
    if (!fields.require("item", gear.item, Ref{}, "It is worn in place of what came before.")) return;
    fields.check_last("item", [id = gear.item](const Content& content, Reader& /*reader*/) {
        return find_slot_fault(content.items[id]);
    });
}

void describe(Fields& fields, CharacterData& character) {
    describe(fields, static_cast<BattlerData&>(character));
    fields.add("growth", character.growth, Record{"growth"}, "Gained each level; fractions add up.");
    fields.add("skills", character.skills, List{Record{"learned skill"}, 0, max_known_skills},
               "What it learns, and when.");
    fields.add("equipment", character.equipment, List{Ref{}}, "What it wears from the start, one item a slot.");
    fields.add("expected_gear", character.expected_gear, List{Record{"expected gear"}},
               "What `balance` assumes that it wears at each level, in the order of finding.");
    fields.check_last("equipment", [worn = character.equipment](const Content& content, Reader& /*reader*/) {
        std::set<GearSlot> taken;
        for (const ItemId id : worn) {
            const ItemData& item = content.items[id];
            if (!item.slot) return find_slot_fault(item);
            if (!taken.insert(*item.slot).second) return "item " + in_quotes(item.id) + " goes in a slot that is taken";
        }
        return std::string();
    });
}

}  // namespace glimmerdeep::loading
