#include "glimmerdeep/battle/battle.hpp"

#include "glimmerdeep/battle/turns.hpp"

namespace glimmerdeep {

Battle::Battle(const Content& content, const BattleSetup& setup)
    : content_(&content),
      dice_(setup.random),
      resonance_(std::clamp(setup.resonance, 0, rules().resonance_max)),
      encounter_(setup.encounter) {
    take_up_content(setup.party, content.encounters[encounter_].enemies, setup.enemy_might);
    Seat seat = 0;
    for (const Hero& hero : setup.party) {
        battlers_[seat].row = hero.row;
        bind(seat);
        stage_vitals(seat++, hero.hp, hero.mp);
    }
    seat = first_enemy_seat;
    for (const EnemyId enemy : content.encounters[encounter_].enemies) {
        seat_enemy(seat, enemy);
        Battler& battler = battlers_[seat];
        battler.hp = std::clamp(static_cast<int>(std::lround(battler.hp * setup.enemy_hp_share)), 1, battler.hp);
        claims_[slot_of(seat++)].first_form = enemy;
    }
    letter_twins();
    order_ = order_by_speed();
    order_is_stale_ = false;
    if (setup.opening != Opening::even) {
        waiting_ = living_ & (setup.opening == Opening::heroes_first ? Seats::heroes() : Seats::enemies());
    }
    decide_outcome();
}

void Battle::advance(BattleLog& log) {
    if (over() || state_ == BattleState::player_choice) return;
    if (state_ == BattleState::intro && waiting_) log.push_back({.type = BattleEventType::round_began});
    RecordEvents sink{log};
    Turns turns(*this, sink);
    if (!turns.begin()) return;
    if (is_hero(actor_)) {
        state_ = BattleState::player_choice;
    } else {
        turns.finish(actor_, decide(*this, actor_, dice_));
    }
}

void Battle::submit(Command command, BattleLog& log) {
    assert(state_ == BattleState::player_choice && check(command) == Refusal::none);
    RecordEvents sink{log};
    Turns(*this, sink).finish(command);
}

Refusal Battle::check(Command command) const {
    return actor_ == no_seat ? Refusal::not_known : refusal_of(*this, actor_, command);
}

void Battle::take_up_content(const Party& party, std::vector<EnemyId> enemies, double enemy_might) {
    skills_ = &content_->skills[attack_skill];
    profiles_ = std::make_shared<Profiles>(*content_, party, std::move(enemies), enemy_might);
    by_status_ = {content_->statuses.size(), {}};
    by_element_ = {content_->elements.size(), {}};
}

void Battle::refresh() {
    std::vector<EnemyId> enemies;
    for (const Seat seat : seated()) {
        enemies.push_back(battlers_[seat].enemy);
        if (battlers_[seat].casting) enemies.push_back(content_->skills[battlers_[seat].casting].summons);
    }
    take_up_content(profiles_->party(), std::move(enemies), profiles_->enemy_might());
    for (const Seat seat : seated()) {
        Battler& battler = battlers_[seat];
        bind(seat);
        battler.hp = std::min(battler.hp, battler.stats.max_hp);
        battler.mp = std::min(battler.mp, battler.stats.max_mp);
    }
    update_shelter();
}

void Battle::stage_vitals(Seat seat, int hp, int mp) {
    Battler& battler = battlers_[seat];
    battler.hp = std::clamp(hp, 0, battler.stats.max_hp);
    battler.mp = std::clamp(mp, 0, battler.stats.max_mp);
    enter(seat);
    if (battler.hp == 0) withdraw(seat);
}

void Battle::stage_status(Seat seat, StatusId status) {
    IgnoreEvents sink;
    if (battlers_[seat].alive() && !battlers_[seat].statuses.full()) Vitals(*this, sink).add_status(seat, status);
}

void Battle::stage_round(int round) {
    round_ = round - 1;
    waiting_ = {};
}

Battle::Order Battle::order_by_speed() const {
    Order order;
    for (const Seat seat : seated()) {
        // An insertion sort, which keeps ties in the order of their seats.
        int place = order.size();
        order.push_back(seat);
        for (; place > 0 && battlers_[order[place - 1]].stats.speed < battlers_[seat].stats.speed; --place) {
            order[place] = order[place - 1];
        }
        order[place] = seat;
    }
    return order;
}

std::string Battle::name_of(Seat seat) const {
    const Battler& battler = battlers_[seat];
    if (battler.data == nullptr) return {};
    return battler.letter == 0 ? battler.data->display_name : battler.data->display_name + ' ' + battler.letter;
}

Party Battle::party() const {
    Party party = profiles_->party();
    for (const Seat seat : seated() & Seats::heroes()) {
        party[seat].hp = battlers_[seat].hp;
        party[seat].mp = battlers_[seat].mp;
    }
    return party;
}

Rewards Battle::rewards() const {
    Rewards rewards;
    for_each_spoil([&](const EnemyData& enemy, bool drops) {
        rewards.xp += enemy.xp_reward;
        rewards.gold += enemy.gold_reward;
        if (drops) rewards.drops.push_back(enemy.drop_item);
        rewards.beaten.push_back(content_->enemies.id_of(enemy));
    });
    // The summoned are worth nothing, or a summoner could be farmed; but they have been beaten all the same.
    for (const Seat seat : seated()) {
        if (battlers_[seat].summoned && battlers_[seat].hp == 0) rewards.beaten.push_back(battlers_[seat].enemy);
    }
    return rewards;
}

}  // namespace glimmerdeep
