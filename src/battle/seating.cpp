// Putting battlers into seats, and working out what their data and statuses make of them.
#include "glimmerdeep/battle/targets.hpp"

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

Places once_patterns_of(const EnemyData& enemy) {
    Places places{};
    for (int place = 0; place < std::ssize(enemy.action_patterns); ++place) {
        if (holds_once(enemy.action_patterns[place].condition)) places.add(place);
    }
    return places;
}

void multiply(int& stat, double rate) {
    if (rate != 1) stat = scaled(stat, rate);
}

Stats with_might(Stats stats, double might) {
    for (int* stat : {&stats.max_hp, &stats.attack, &stats.magic}) multiply(*stat, might);
    stats.max_hp = std::max(1, stats.max_hp);
    return stats;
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
        battler.base_stats = stats_of(*content_, party_[seat]);
        battler.tactics = party_[seat].tactics;
    } else {
        const EnemyData& enemy = content_->enemies[battler.enemy];
        battler.data = &enemy;
        battler.base_stats = with_might(enemy.stats, enemy_might_);
        battler.mind = mind_of(enemy);
        battler.tactics = tactics_of(enemy);
        battler.once_patterns = once_patterns_of(enemy);
        if (battler.mind != MindKind::tactics) battler.kept_target = no_seat;
    }
    battler.reach = battler.data->reach;
    close_reach_.set(seat, battler.reach == Reach::close);
    index_rates(seat);
    learn_skills(seat);
    apply_statuses(seat);
}

void Battle::index_rates(Seat seat) {
    weak_.forget(seat);
    unharmed_.forget(seat);
    proof_.forget(seat);
    for (const auto& [element, rate] : battlers_[seat].data->element_rates) {
        if (rate > 1) weak_.add(element, seat);
        if (rate <= 0) unharmed_.add(element, seat);
    }
    for (const auto& [status, rate] : battlers_[seat].data->status_rates) {
        if (rate <= 0) proof_.add(status, seat);
    }
}

void Battle::learn_skills(Seat seat) {
    Battler& battler = battlers_[seat];
    battler.repertoire = battler.first_aid = {};
    for (const int place : known_places(*this, seat)) {
        const Move known = move(battler.listed_skill(place));
        // Techniques are left to the player, who may be saving the gauge.
        if (battler.listed_skill(place) == attack_skill || known.is(trait::resonant)) continue;
        battler.repertoire.add(place);
        if (!aims_at_foes(known) && known.is(trait::healing | trait::cures)) battler.first_aid.add(place);
    }
}

void Battle::apply_statuses(Seat seat) {
    Battler& battler = battlers_[seat];
    const int speed_before = battler.stats.speed;
    Stats& stats = battler.stats = battler.base_stats;
    battler.helpless = battler.silenced = battler.wakes_on_damage = battler.hp_drifts = false;
    battler.hit_rate = 1;
    battler.counter_chance = battler.data->counter_chance;
    bearers_.forget(seat);
    for (const ActiveStatus active : battler.statuses) {
        const StatusData& status = content_->statuses[active.id];
        bearers_.add(active.id, seat);
        battler.helpless |= status.skips_turn;
        battler.silenced |= status.blocks_magic;
        battler.wakes_on_damage |= status.ends_on_damage;
        battler.hp_drifts |= status.hp_per_turn != 0;
        battler.hit_rate *= status.hit_rate;
        battler.counter_chance += status.counter_chance;
        multiply(stats.attack, status.attack_rate);
        multiply(stats.defense, status.defense_rate);
        multiply(stats.speed, status.speed_rate);
        multiply(stats.magic, status.magic_rate);
        multiply(stats.magic_defense, status.magic_defense_rate);
    }
    bearing_any_.set(seat, !battler.statuses.empty());
    bearing_most_.set(seat, battler.statuses.full());
    order_is_stale_ |= stats.speed != speed_before;
}

void Battle::enter(Seat seat) {
    battlers_.take(seat);
    living_.add(seat);
    back_row_.set(seat, battlers_[seat].row == Row::back);
    update_shelter();
}

void Battle::seat_enemy(Seat seat, EnemyId enemy) {
    Battler& battler = battlers_[seat] = {.enemy = enemy, .row = content_->enemies[enemy].row};
    bind(seat);
    stage_vitals(seat, battler.stats.max_hp, battler.stats.max_mp);
    order_is_stale_ = true;
}

void Battle::letter_twins() {
    for (const Seat seat : seated()) {
        const Seats namesakes = namesakes_of(*this, seat);
        if (namesakes)
            battlers_[seat].letter =
                first_free_letter(*this, namesakes.where([&](Seat other) { return other < seat; }));
    }
}

Seat Battle::summon(EnemyId enemy) {
    // The fallen of the original group keep their seats while there is another.
    const Seats free = Seats::enemies() - living_;
    const Seats spare = free.where([&](Seat seat) { return !seated().contains(seat) || battlers_[seat].summoned; });
    const Seat seat = (spare ? spare : free).first();
    seat_enemy(seat, enemy);
    battlers_[seat].summoned = true;
    battlers_[seat].letter = first_free_letter(*this, namesakes_of(*this, seat));
    for (const Seat other : seated()) {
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
