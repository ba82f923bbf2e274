#include "glimmerdeep/battle/profile.hpp"

#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {
namespace {

Wariness wariness_of(AiType type, const BattleRules& rules) {
    if (type == AiType::cautious) return {1, Share(rules.cautious_below)};
    return {type == AiType::balanced ? rules.balanced_defend_chance : 0};
}

Wariness wariness_of(DefenseMethod method, const BattleRules& rules) {
    if (method == DefenseMethod::never) return {};
    if (method == DefenseMethod::when_hurt) return {rules.hurt_defend_chance, Share(rules.hurt_below)};
    return {method == DefenseMethod::rarely ? rules.rarely_defend_chance : rules.often_defend_chance};
}

double skill_share_of(AttackMethod method, const BattleRules& rules) {
    if (method == AttackMethod::normal) return 0;
    if (method == AttackMethod::few) return rules.few_skills_share;
    return method == AttackMethod::balanced ? rules.balanced_skills_share : rules.frontal_skills_share;
}

/// What suits a mage depends on its targets.
bool suits(Role role, Move move) {
    if (role == Role::melee) return move.is(trait::damage);
    if (role == Role::ranged) return is_hostile(move) && move.is(trait::inflicts);
    return role == Role::healer && !is_hostile(move);
}

void adopt_tactics(Profile& profile, Tactics tactics, const Content& content) {
    const BattleRules& rules = content.rules.battle;
    profile.mind = MindKind::tactics;
    profile.role = tactics.role;
    profile.targeting = tactics.targeting;
    profile.wariness = wariness_of(tactics.defense_method, rules);
    profile.heal_below = Share(profile.data->heal_below);
    profile.skill_share = tactics.role == Role::mage ? 1 : skill_share_of(tactics.attack_method, rules);
    for (const SkillId skill : profile.skills) {
        const Move move = content.skills[skill];
        // Techniques are left to the player, who may be saving the gauge.
        if (skill == attack_skill || move.is(trait::resonant)) continue;
        const double weight = suits(tactics.role, move) ? rules.favourite_skill_weight : 1;
        const Ploy ploy{move, skill, weight, tactics.role == Role::mage ? rules.favourite_skill_weight : weight};
        const bool is_aid = !aims_at_foes(move) && move.is(trait::healing | trait::cures);
        (is_aid && tactics.role == Role::healer ? profile.first_aid : profile.ploys).push_back(ploy);
    }
}

void add_condition(Ploy& pattern, const Condition& condition) {
    using enum ConditionType;
    switch (condition.type) {
        case always:
            break;
        case all_of:
            for (const Condition& part : condition.all_of) add_condition(pattern, part);
            break;
        case self_hp_below:
        case ally_hp_below:
        case target_has_status:
        case target_lacks_status:
            pattern.filters.push_back(condition);
            break;
        case turn_count_greater_than:
        case every_n_rounds:
        case once:
        case allies_alive_below:
        case allies_alive_above:
            pattern.gates.push_back(condition);
    }
}

void adopt_patterns(Profile& profile, const std::vector<ActionPattern>& patterns, const Content& content) {
    profile.mind = MindKind::patterns;
    for (int place = 0; const auto& [skill, rating, condition] : patterns) {
        Ploy pattern{content.skills[skill], skill, rating, rating, place, condition.type};
        add_condition(pattern, condition);
        profile.once_patterns.set(place++,
                                  std::ranges::count(pattern.gates, ConditionType::once, &Condition::type) > 0);
        profile.ploys.push_back(std::move(pattern));
        profile.skills.push_back(skill);
    }
}

Targeting targeting_of(const EnemyData& enemy) {
    if (enemy.tactics && enemy.tactics->targeting != Targeting::random) return enemy.tactics->targeting;
    const bool hunts_the_weak = enemy.ai_type == AiType::aggressive && !enemy.tactics;
    return enemy.targeting.value_or(hunts_the_weak ? Targeting::weakest : Targeting::random);
}

Stats with_might(Stats stats, double might) {
    for (int* stat : {&stats.max_hp, &stats.attack, &stats.magic}) *stat = scaled(*stat, might);
    stats.max_hp = std::max(1, stats.max_hp);
    return stats;
}

template <class Key>
PerId<Key, double> rate_of_each(const std::vector<Rate<Key>>& listed, int ids) {
    PerId<Key, double> rates(ids, 1);
    for (const auto& [key, rate] : listed) rates[key] = rate;
    return rates;
}

Profile mindless_profile(const Content& content, const BattlerData& data, Stats stats, std::vector<SkillId> skills) {
    return {.data = &data,
            .stats = stats,
            .element_rates = rate_of_each(data.element_rates, content.elements.size()),
            .status_rates = rate_of_each(data.status_rates, content.statuses.size()),
            .skills = std::move(skills)};
}

Profile profile_of(const Content& content, const Hero& hero) {
    Profile profile = mindless_profile(content, content.characters[hero.character], stats_of(content, hero),
                                       skills_of(content, hero));
    adopt_tactics(profile, hero.tactics, content);
    profile.concerns = concerns_of(profile);
    return profile;
}

Profile profile_of(const Content& content, const EnemyData& enemy, double might) {
    Profile profile = mindless_profile(content, enemy, with_might(enemy.stats, might), enemy.known_skills);
    profile.wariness = wariness_of(enemy.ai_type, content.rules.battle);
    if (!enemy.action_patterns.empty()) {
        adopt_patterns(profile, enemy.action_patterns, content);
    } else if (enemy.tactics) {
        adopt_tactics(profile, *enemy.tactics, content);
    } else {
        profile.mind = enemy.known_skills.empty() ? MindKind::personality : MindKind::utility;
        for (const SkillId skill : enemy.known_skills) profile.ploys.push_back({content.skills[skill], skill});
    }
    profile.role = enemy.tactics.value_or(Tactics{}).role;
    profile.targeting = targeting_of(enemy);
    profile.concerns = concerns_of(profile);
    return profile;
}

}  // namespace

Profiles::Profiles(const Content& content, const Party& party, std::vector<EnemyId> enemies, double enemy_might)
    : party_(party), enemy_might_(enemy_might) {
    for (const Hero& hero : party) heroes_.push_back(profile_of(content, hero));
    while (!enemies.empty()) {
        const EnemyId enemy = enemies.back();
        enemies.pop_back();
        if (!enemy || enemies_.contains(enemy)) continue;
        const Profile& profile = enemies_[enemy] = profile_of(content, content.enemies[enemy], enemy_might);
        enemies.push_back(content.enemies[enemy].next_form);
        for (const SkillId skill : profile.skills) enemies.push_back(content.skills[skill].summons);
    }
}

}  // namespace glimmerdeep
