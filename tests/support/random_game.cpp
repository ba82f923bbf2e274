#include "random_game.hpp"

#include "glimmerdeep/game/equipment.hpp"

namespace glimmerdeep::test {
namespace {

constexpr int element_count = 9;
constexpr int status_count = 36;
constexpr int skill_count = 16;
constexpr int enemy_count = 6;

/// Braces keep their order of evaluation, so each seed gives one game with every compiler.
struct Inventor {
    Random random;

    template <class Value>
    Value one_of(std::initializer_list<Value> values) {
        return values.begin()[random.below(static_cast<int>(values.size()))];
    }
    template <class Enum>
    Enum up_to(Enum last) {
        return static_cast<Enum>(random.between(0, static_cast<int>(last)));
    }
    template <class AnId>
    AnId id(int count, double chance = 1) {
        return random.chance(chance) ? AnId{static_cast<std::uint16_t>(random.below(count))} : AnId{};
    }
    ElementId any_element() { return {static_cast<std::uint16_t>(element_count - 1 - random.below(2))}; }
    StatusId any_status() { return {static_cast<std::uint16_t>(status_count - 1 - random.below(8))}; }
    double rate() { return one_of({1.0, 1.0, 1.0, 0.0, 0.5, 2.0}); }
    Tactics tactics() {
        return {up_to(Role::healer), up_to(Targeting::mages), up_to(AttackMethod::frontal),
                up_to(DefenseMethod::when_hurt)};
    }

    StatusData status(std::string name) {
        return {.id = std::move(name),
                .turns = random.between(1, 5),
                .hp_per_turn = one_of({0.0, 0.0, -0.1, -1.0, 0.2}),
                .skips_turn = random.chance(0.2),
                .ends_on_damage = random.chance(0.2),
                .blocks_magic = random.chance(0.2),
                .hit_rate = rate(),
                .counter_chance = one_of({0.0, 0.0, 1.0}),
                .attack_rate = rate(),
                .defense_rate = rate(),
                .speed_rate = rate(),
                .magic_rate = rate()};
    }

    SkillData skill(std::string name) {
        SkillData skill{.id = std::move(name),
                        .type = random.chance(0.3) ? SkillType::damage : up_to(SkillType::summon),
                        .kind = up_to(SkillKind::fixed),
                        .target = random.chance(0.3) ? SkillTarget::foe : up_to(SkillTarget::fallen_ally),
                        .power = random.between(-15, 25),
                        .mp_cost = one_of({0, 0, 3, 12}),
                        .element = random.chance(0.5) ? any_element() : ElementId{},
                        .status_effect_id = random.chance(0.6) ? any_status() : StatusId{},
                        .status_chance = one_of({1.0, 0.5}),
                        .cast_turns = one_of({0, 0, 0, 1, 2}),
                        .hit_chance = one_of({1.0, 1.0, 0.7}),
                        .critical_chance = one_of({0.0, 0.3}),
                        .breaks_guard = random.chance(0.2),
                        .recoil = one_of({0.0, 0.0, 0.0, 0.0, 0.2, 1.0}),
                        .restores_mp = one_of({0, 0, 5})};
        if (skill.type == SkillType::summon) skill.summons = id<EnemyId>(enemy_count);
        if (random.chance(0.3)) skill.cures = {any_status(), any_status()};
        if (random.chance(0.1)) skill.partners = {CharacterId{0}, CharacterId{1}};
        skill.resonance_cost = one_of({0, 0, 0, 0, 0, 30});
        skill.traits = traits_of(skill);
        return skill;
    }

    template <class Data>
    Data battler(const std::string& name) {
        Data data;
        data.id = data.display_name = name;
        const auto stat = [&] { return random.between(0, 14); };
        data.stats = {random.between(1, 80), stat(), stat() + 4, stat() / 2, stat(), stat(), stat() / 2};
        data.row = up_to(Row::back);
        data.reach = up_to(Reach::long_range);
        data.element_rates = {{any_element(), one_of({-1.0, 0.0, 0.5, 2.0})}};
        data.status_rates = {{any_status(), rate()}};
        data.counter_chance = one_of({0.0, 0.0, 0.5, 1.0});
        data.heal_below = one_of({1.0, 0.5});
        return data;
    }

    Condition condition(ConditionType last) {
        Condition condition{.type = up_to(last), .status = any_status()};
        condition.value = condition.type <= ConditionType::ally_hp_below ? random.fraction() : random.between(1, 3);
        for (int count = 0; condition.type == ConditionType::all_of && count < 2; ++count) {
            condition.all_of.push_back(this->condition(ConditionType::allies_alive_above));
        }
        return condition;
    }

    EnemyData enemy(const std::string& name) {
        auto enemy = battler<EnemyData>(name);
        enemy.ai_type = up_to(AiType::balanced);
        enemy.targeting = up_to(Targeting::mages);
        enemy.next_form = id<EnemyId>(enemy_count, 0.15);
        enemy.utility_weights.noise = one_of({0.0, 10.0, 60.0});
        const MindKind mind = up_to(MindKind::tactics);
        if (mind == MindKind::tactics) enemy.tactics = tactics();
        for (int count = mind == MindKind::personality ? 0 : random.between(1, 5); count > 0; --count) {
            const auto skill = id<SkillId>(skill_count);
            if (mind == MindKind::patterns) {
                enemy.action_patterns.push_back({skill, one_of({0.0, 1.0, 3.0}), condition(ConditionType::all_of)});
            } else {
                enemy.known_skills.push_back(skill);
            }
        }
        return enemy;
    }

    CharacterData character(const std::string& name) {
        auto hero = battler<CharacterData>(name);
        hero.tactics = tactics();
        hero.growth = {.max_hp = 20, .attack = 1.5};
        for (int count = 0; count < 5; ++count) hero.skills.push_back({random.between(1, 3), id<SkillId>(skill_count)});
        return hero;
    }

    Hero veteran(const Content& content, CharacterId character, int level) {
        Hero hero = make_hero(content, character, level);
        hero.row = up_to(Row::back);
        hero.tactics = tactics();
        for (int tries = 0; tries < 12; ++tries) {
            const auto item = id<ItemId>(content.items.size());
            if (can_wear(hero, content.items[item])) hero = wearing(hero, *content.items[item].slot, item);
        }
        restore(content, hero);
        if (random.chance(0.3)) hero.hp = random.between(1, hero.hp);
        if (random.chance(0.3)) hero.mp = random.between(0, hero.mp);
        return hero;
    }
};

template <class Row, class Make>
void fill(Table<Row>& table, int size, Make make) {
    while (table.size() < size) table.put(make("row" + std::to_string(table.size())));
}

}  // namespace

RandomGame::RandomGame(std::uint64_t seed) {
    Inventor invent{Random{seed}.fork()};
    Random& random = invent.random;
    fill(content.elements, element_count, [](const std::string& name) { return ElementData{name}; });
    fill(content.statuses, status_count, [&](const std::string& name) { return invent.status(name); });
    fill(content.skills, skill_count, [&](const std::string& name) { return invent.skill(name); });
    fill(content.items, 3,
         [&](const std::string& name) { return ItemData{.id = name, .skill_id = invent.id<SkillId>(skill_count)}; });
    fill(content.enemies, enemy_count, [&](const std::string& name) { return invent.enemy(name); });
    fill(content.characters, random.between(1, max_heroes),
         [&](const std::string& name) { return invent.character("hero " + name); });

    EncounterData group{.id = "group", .can_flee = random.chance(0.3)};
    for (int count = random.between(1, max_enemies); count > 0; --count)
        group.enemies.push_back(invent.id<EnemyId>(enemy_count));
    setup = {
        {}, content.encounters.put(group), random.fork(), invent.up_to(Opening::enemies_first), 1, random.below(100)};
    for (const CharacterData& hero : content.characters) {
        setup.party.push_back(make_hero(content, content.characters.id_of(hero), random.between(1, 5)));
    }
}

BattleSetup random_fight(const Content& content, std::uint64_t seed) {
    Inventor invent{Random{seed}.fork()};
    Random& random = invent.random;
    BattleSetup setup{
        .encounter = invent.id<EncounterId>(content.encounters.size()),
        .random = random.fork(),
        .opening = invent.up_to(Opening::enemies_first),
        .enemy_hp_share = invent.one_of({1.0, 1.0, 0.5}),
        .resonance = random.between(0, content.rules.battle.resonance_max),
        .enemy_might = invent.one_of({1.0, content.rules.battle.easy_might, content.rules.battle.hard_might})};
    const int level = random.between(1, random.chance(0.95) ? 14 : max_level);
    for (int tries = random.between(1, 8); tries > 0 && !setup.party.full(); --tries) {
        const auto character = invent.id<CharacterId>(content.characters.size());
        if (std::ranges::count(setup.party, character, &Hero::character) == 0)
            setup.party.push_back(invent.veteran(content, character, level));
    }
    if (setup.party.size() > 1 && random.chance(0.1)) setup.party[random.below(setup.party.size())].hp = 0;
    return setup;
}

}  // namespace glimmerdeep::test
