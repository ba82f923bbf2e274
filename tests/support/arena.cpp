#include "arena.hpp"

#include <catch2/catch.hpp>

namespace glimmerdeep::test {
namespace {

template <class Row>
Id<Row> add_row(Table<Row>& table, Row row, const std::string& kind) {
    row.id = row.display_name = kind + std::to_string(table.size());
    return table.put(std::move(row));
}

Stats plain_stats(int speed) { return {100, 20, 10, 2, speed, 10, 2}; }

}  // namespace

Arena::Arena() : fire(content.elements.put({.id = "fire"})), encounter(content.encounters.put({.id = "group"})) {
    content.rules.battle.damage_spread = 0;
}

CharacterData& Arena::add_hero(const std::vector<SkillId>& skills) {
    CharacterData hero;
    hero.stats = plain_stats(10);
    for (const SkillId skill : skills) hero.skills.push_back({1, skill});
    return content.characters[add_row(content.characters, hero, "hero")];
}

EnemyData& Arena::add_species() {
    EnemyData enemy;
    enemy.stats = plain_stats(5);
    enemy.ai_type = AiType::aggressive;
    return content.enemies[add_row(content.enemies, enemy, "enemy")];
}

EnemyData& Arena::add_enemy() {
    EnemyData& enemy = add_species();
    content.encounters[encounter].enemies.push_back(content.enemies.id_of(enemy));
    return enemy;
}

SkillId Arena::add(SkillData skill) { return add_row(content.skills, std::move(skill), "skill"); }
StatusId Arena::add(StatusData status) { return add_row(content.statuses, std::move(status), "status"); }

SkillId Arena::add_curse(StatusId status) {
    return add({.type = SkillType::debuff, .kind = SkillKind::magical, .status_effect_id = status});
}

Battle& Arena::start(std::uint64_t seed, Opening opening) {
    Party party;
    for (const CharacterData& hero : content.characters)
        party.push_back(make_hero(content, content.characters.id_of(hero), 1));
    log.clear();
    return battle_.emplace(content, BattleSetup{party, encounter, Random{seed}, opening});
}

void Arena::wait() {
    while (!battle_->over() && battle_->state() != BattleState::player_choice) battle_->advance(log);
}

void Arena::act(SkillId skill, Seat target, ItemId item) {
    wait();
    REQUIRE(battle_->state() == BattleState::player_choice);
    REQUIRE(battle_->check({skill, target, item}) == Refusal::none);
    log.clear();
    battle_->submit({skill, target, item}, log);
}

BattleLog Arena::events(BattleEventType type) const {
    BattleLog found;
    std::ranges::copy_if(log, std::back_inserter(found), [&](const BattleEvent& event) { return event.type == type; });
    return found;
}

double Arena::chance(Seat seat, SkillId skill, std::optional<Seat> target) const {
    double sum = 0;
    for (const auto& [command, likelihood] : AIController::forecast(*battle_, seat)) {
        if (command.skill == skill && command.target == target.value_or(command.target)) sum += likelihood;
    }
    return sum;
}

}  // namespace glimmerdeep::test
