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
    fields.add("equipment", character.equipment, List{Ref{}}, "What it carries from the start.");
}

}  // namespace glimmerdeep::loading
