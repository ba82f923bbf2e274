#include "kinds.hpp"

namespace glimmerdeep::loading {

namespace {

std::string find_form_loop(const Content& content, const std::string& id) {
    // Longer chains are refused too, which keeps this check linear in the number of enemies.
    constexpr int most_forms = 16;
    const EnemyId first = content.enemies.find(id);
    EnemyId form = first;
    std::string chain = id;
    std::vector<EnemyId> seen;
    while ((form = content.enemies[form].next_form)) {
        chain += " > " + content.enemies[form].id;
        if (form == first) return "these forms go round in a circle, so the battle could never be won: " + chain;
        if (std::ranges::count(seen, form) > 0) break;
        seen.push_back(form);
        if (std::ssize(seen) == most_forms) return "an enemy may have at most " + std::to_string(most_forms) + " forms";
    }
    return "";
}

}  // namespace

void describe(Fields& fields, EnemyData& enemy) {
    describe(fields, static_cast<BattlerData&>(enemy));
    fields.add("ai_type", enemy.ai_type, Words{mind_words::ai_type},
               "Its personality, which decides when no pattern or skill does.");
    fields.add("targeting", enemy.targeting, targeting_words, "Whom it aims at; weakest if aggressive, else random.");
    fields.add(
        "action_patterns", enemy.action_patterns, List{Record{"action pattern"}, 0, max_patterns},
        "Read from the top: the first that holds fixes a condition type, and those of that type share the odds.");
    fields.add("known_skills", enemy.known_skills, List{Ref{}, 0, max_known_skills},
               "Skills that it scores each turn, or the repertoire of its tactics. List attack to include it.");
    fields.add("utility_weights", enemy.utility_weights, Record{"utility weights"}, "How known_skills are scored.");
    fields.add("description", enemy.description, Text{}, "One line for the bestiary.");
    fields.add("xp_reward", enemy.xp_reward, amount, "Experience for each living hero.");
    fields.add("gold_reward", enemy.gold_reward, amount, "Gold for the party.");
    fields.add("drop_item", enemy.drop_item, ref_or_none, "What it may leave behind.");
    fields.add("drop_chance", enemy.drop_chance, share, "The chance that it does.");
    fields.add("next_form", enemy.next_form, ref_or_none, "A boss phase: at 0 HP it becomes this enemy.");
    fields.add("entrance_text", enemy.entrance_text, Text{}, "Shown when another form turns into this one.");

    fields.check(enemy.action_patterns.empty() || (enemy.known_skills.empty() && !fields.given("tactics")),
                 "action_patterns", R"(an enemy has one mind: "action_patterns", or "known_skills" and "tactics")");
    if (enemy.next_form) {
        fields.check_last("next_form",
                          [id = enemy.id](const Content& content, Reader&) { return find_form_loop(content, id); });
    }
}

}  // namespace glimmerdeep::loading
