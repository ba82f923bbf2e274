#include "kinds.hpp"

namespace glimmerdeep::loading {

namespace {

void add_type(Fields& fields, SkillData& skill) {
    constexpr Words types{"damage healing buff debuff summon"};
    constexpr std::string_view help = "What it does.";
    if (const bool is_built_in = !skill.icon.empty(); is_built_in) {
        const SkillType built_in = skill.type;
        fields.add("type", skill.type, types, help);
        fields.check(skill.type == built_in, "type", "this skill is built in, and its type cannot change");
    } else {
        fields.require("type", skill.type, types, help);
        const bool is_hostile = skill.type == SkillType::damage || skill.type == SkillType::debuff;
        skill.target = is_hostile ? SkillTarget::foe : SkillTarget::ally;
        if (skill.type == SkillType::summon) skill.target = SkillTarget::self;
    }
}

}  // namespace

void describe(Fields& fields, SkillData& skill) {
    add_display_name(fields, skill);
    fields.add("description", skill.description, Text{}, "One line for the menu.");
    add_type(fields, skill);
    fields.add("kind", skill.kind, Words{"physical magical fixed"}, "Which stats count; fixed uses none, as a potion.");
    std::optional<SkillTarget> target;
    fields.add("target", target, Words{"foe ally all_foes all_allies self fallen_ally"},
               "foe for damage and debuff, self for summon, else ally.");
    skill.target = target.value_or(skill.target);
    fields.add("power", skill.power, Whole{-stat_limit, hp_limit}, "Added to its damage or healing.");
    fields.add("mp_cost", skill.mp_cost, Whole{0, stat_limit}, "Paid when it lands.");
    fields.add("element", skill.element, ref_or_none, "Damage is multiplied by the target's rate for this.");
    fields.add("status_effect_id", skill.status_effect_id, ref_or_none, "A status that it leaves on the target.");
    fields.add("status_chance", skill.status_chance, share, "The chance that it does.");
    fields.add("cast_turns", skill.cast_turns, Whole{0, 99}, "It is announced, and lands this many turns later.");
    fields.add("hit_chance", skill.hit_chance, share, "The chance that it does not miss.");
    fields.add("critical_chance", skill.critical_chance, share, "The chance of a critical hit.");
    fields.add("breaks_guard", skill.breaks_guard, Boolean{}, "Ends the target's Defend.");
    fields.add("recoil", skill.recoil, share, "The share of its own max HP that the user loses.");
    fields.add("restores_mp", skill.restores_mp, Whole{0, stat_limit}, "MP given to the target.");
    fields.add("cures", skill.cures, List{Ref{}}, "Statuses that it removes.");
    fields.add("summons", skill.summons, ref_or_none, "The enemy that a summon calls.");
    fields.add("partners", skill.partners, List{Ref{}, 0, max_heroes}, "Heroes who must be able to act with the user.");
    fields.add("resonance_cost", skill.resonance_cost, Whole{0, stat_limit}, "Resonance that a technique takes.");
    fields.add("cast_text", skill.cast_text, Text{}, R"(Follows the caster's name meanwhile: "is gathering light".)");
    add_icon(fields, skill);
    fields.add("effect", skill.effect, effects, "What it looks like.");
    fields.add("sound", skill.sound, sounds, "What it sounds like.");
    skill.traits = traits_of(skill);

    fields.check((skill.type == SkillType::summon) == static_cast<bool>(skill.summons), "summons type",
                 R"("type": "summon" and "summons" go together)");
}

void describe(Fields& fields, ElementData& element) {
    add_display_name(fields, element);
    add_icon(fields, element);
}

}  // namespace glimmerdeep::loading
