#include "kinds.hpp"

namespace glimmerdeep::loading {

void describe(Fields& fields, Stats& bonus) {
    add_stats(fields, bonus, Whole{-hp_limit, hp_limit}, Whole{-stat_limit, stat_limit});
}

void describe(Fields& fields, ItemData& item) {
    add_display_name(fields, item);
    fields.add("description", item.description, Text{}, "One line for the menu.");
    add_icon(fields, item);
    fields.add("price", item.price, amount, "What a shop asks.");
    fields.add("skill_id", item.skill_id, ref_or_none, "What using it does; nothing for keepsakes and equipment.");
    fields.add("slot", item.slot, Words{"weapon armor charm"}, "Makes it equipment, worn in this place.");
    fields.add("wearers", item.wearers, List{Ref{}}, "The characters who can wear it; anyone if left out.");
    fields.add("bonus", item.bonus, Record{"bonus"}, "Added to the stats of a hero who has it as equipment.");
}

}  // namespace glimmerdeep::loading
