#include "glimmerdeep/battle/hero.hpp"

#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {

Hero make_hero(const Content& content, CharacterId character, int level) {
    const CharacterData& data = content.characters[character];
    Hero hero{.character = character, .level = level, .row = data.row, .tactics = data.tactics.value_or(Tactics{})};
    for (const ItemId item : data.equipment) hero.equipment[static_cast<int>(*content.items[item].slot)] = item;
    restore(content, hero);
    return hero;
}

void restore(const Content& content, Hero& hero) {
    const Stats stats = stats_of(content, hero);
    hero.hp = stats.max_hp;
    hero.mp = stats.max_mp;
}

Stats stats_of(const Content& content, const Hero& hero) {
    const CharacterData& data = content.characters[hero.character];
    const auto total = [&](int Stats::*stat, double growth, int least, int most) {
        int value = data.stats.*stat + scaled(hero.level - 1, growth);
        for (const ItemId item : hero.equipment) value += item ? content.items[item].bonus.*stat : 0;
        return std::clamp(value, least, most);
    };
    return {.max_hp = total(&Stats::max_hp, data.growth.max_hp, 1, hp_limit),
            .max_mp = total(&Stats::max_mp, data.growth.max_mp, 0, stat_limit),
            .attack = total(&Stats::attack, data.growth.attack, 0, stat_limit),
            .defense = total(&Stats::defense, data.growth.defense, 0, stat_limit),
            .speed = total(&Stats::speed, data.growth.speed, 0, stat_limit),
            .magic = total(&Stats::magic, data.growth.magic, 0, stat_limit),
            .magic_defense = total(&Stats::magic_defense, data.growth.magic_defense, 0, stat_limit)};
}

std::vector<SkillId> skills_of(const Content& content, const Hero& hero) {
    std::vector<SkillId> skills;
    for (const LearnedSkill& learned : content.characters[hero.character].skills) {
        if (learned.level <= hero.level) skills.push_back(learned.skill_id);
    }
    return skills;
}

int xp_to_leave(const Content& content, int level) { return content.rules.battle.xp_per_level_squared * level * level; }

void gain_xp(const Content& content, Hero& hero, int xp) {
    const Stats before = stats_of(content, hero);
    hero.xp += xp;
    while (hero.level < max_level && hero.xp >= xp_to_leave(content, hero.level)) {
        hero.xp -= xp_to_leave(content, hero.level++);
    }
    if (hero.level == max_level) hero.xp = 0;
    const Stats after = stats_of(content, hero);
    hero.hp += after.max_hp - before.max_hp;
    hero.mp += after.max_mp - before.max_mp;
}

}  // namespace glimmerdeep
