// Putting battlers into seats, and working out what their data and statuses make of them.
#include "glimmerdeep/battle/formulas.hpp"

namespace glimmerdeep {
namespace {

MindKind mind_of(const EnemyData& enemy) {
    if (!enemy.action_patterns.empty()) return MindKind::patterns;
    if (enemy.tactics) return MindKind::tactics;
    return enemy.known_skills.empty() ? MindKind::personality : MindKind::utility;
}

Tactics tactics_of(const EnemyData& enemy) {
    Tactics tactics = enemy.tactics.value_or(Tactics{});
    if (tactics.targeting != Targeting::random) return tactics;
    const bool hunts_the_weak = enemy.ai_type == AiType::aggressive && !enemy.tactics;
    tactics.targeting = enemy.targeting.value_or(hunts_the_weak ? Targeting::weakest : Targeting::random);
    return tactics;
}

bool holds_once(const Condition& condition) {
    return condition.type == ConditionType::once || std::ranges::any_of(condition.all_of, holds_once);
}

std::uint32_t once_patterns_of(const EnemyData& enemy) {
    std::uint32_t patterns = 0;
    for (std::size_t index = 0; index < enemy.action_patterns.size(); ++index) {
        if (holds_once(enemy.action_patterns[index].condition)) patterns |= 1U << index;
    }
    return patterns;
}

Seats namesakes_of(const Battle& battle, Seat seat) {
    const std::string& name = battle[seat].data->display_name;
    return (battle.seated() - Seats::of(seat)).where([&](Seat other) {
        return battle[other].data->display_name == name;
    });
}

/// One without a letter counts as A.
char first_free_letter(const Battle& battle, Seats namesakes) {
    char letter = 'A';
    while (namesakes.where([&](Seat other) { return std::max(battle[other].letter, 'A') == letter; })) ++letter;
    return letter;
}

}  // namespace

void Battle::bind(Seat seat) {
    Battler& battler = battlers_[seat];
    if (is_hero(seat)) {
        battler.data = &content_->characters[party_[seat].character];
        battler.tactics = party_[seat].tactics;
    } else {
        const EnemyData& enemy = content_->enemies[battler.enemy];
        battler.data = &enemy;
        battler.mind = mind_of(enemy);
        battler.tactics = tactics_of(enemy);
        battler.once_patterns = once_patterns_of(enemy);
        if (battler.mind != MindKind::tactics) battler.kept_target = no_seat;
    }
    battler.reach = battler.data->reach;
    apply_statuses(seat);
}

void Battle::apply_statuses(Seat seat) {
    Battler& battler = battlers_[seat];
    const int speed_before = battler.stats.speed;
    Stats& stats = battler.stats = is_hero(seat) ? stats_of(*content_, party_[seat]) : battler.data->stats;
    if (!is_hero(seat) && enemy_might_ != 1) {
        stats.max_hp = std::max(1, scaled(stats.max_hp, enemy_might_));
        stats.attack = scaled(stats.attack, enemy_might_);
        stats.magic = scaled(stats.magic, enemy_might_);
    }
    battler.helpless = battler.silenced = false;
    battler.hit_rate = 1;
    battler.counter_chance = battler.data->counter_chance;
    for (const ActiveStatus active : battler.statuses) {
        const StatusData& status = content_->statuses[active.id];
        battler.helpless |= status.skips_turn;
        battler.silenced |= status.blocks_magic;
        battler.hit_rate *= status.hit_rate;
        battler.counter_chance += status.counter_chance;
        stats.attack = scaled(stats.attack, status.attack_rate);
        stats.defense = scaled(stats.defense, status.defense_rate);
        stats.speed = scaled(stats.speed, status.speed_rate);
        stats.magic = scaled(stats.magic, status.magic_rate);
        stats.magic_defense = scaled(stats.magic_defense, status.magic_defense_rate);
    }
    if (stats.speed != speed_before) order_is_stale_ = true;
}

void Battle::enter(Seat seat) {
    seated_.add(seat);
    living_.add(seat);
    battlers_[seat].row == Row::back ? back_row_.add(seat) : back_row_.remove(seat);
    update_shelter();
}

void Battle::seat_enemy(Seat seat, EnemyId enemy) {
    Battler& battler = battlers_[seat] = {.enemy = enemy, .row = content_->enemies[enemy].row};
    bind(seat);
    stage_vitals(seat, battler.stats.max_hp, battler.stats.max_mp);
    order_is_stale_ = true;
}

void Battle::letter_twins() {
    for (const Seat seat : seated_) {
        const Seats namesakes = namesakes_of(*this, seat);
        if (namesakes)
            battlers_[seat].letter =
                first_free_letter(*this, namesakes.where([&](Seat other) { return other < seat; }));
    }
}

Seat Battle::summon(EnemyId enemy) {
    // The fallen of the original group keep their seats while there is another.
    const Seats free = Seats::enemies() - living_;
    const Seats spare = free.where([&](Seat seat) { return !seated_.contains(seat) || battlers_[seat].summoned; });
    const Seat seat = (spare ? spare : free).first();
    seat_enemy(seat, enemy);
    battlers_[seat].summoned = true;
    battlers_[seat].letter = first_free_letter(*this, namesakes_of(*this, seat));
    for (const Seat other : seated_) {
        if (battlers_[other].kept_target == seat) battlers_[other].kept_target = no_seat;
    }
    return seat;
}

void Battle::take_next_form(Seat seat) {
    const Battler before = battlers_[seat];
    seat_enemy(seat, before.species().next_form);
    Battler& battler = battlers_[seat];
    battler.letter = before.letter;
    battler.summoned = before.summoned;
    battler.earlier_forms = before.earlier_forms + 1;
}

}  // namespace glimmerdeep
