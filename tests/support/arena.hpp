// A tiny game made in code, for pinning one rule at a time. Damage has no spread here unless a test asks for it.
#pragma once

#include <optional>

#include "glimmerdeep/battle/ai_controller.hpp"

namespace glimmerdeep::test {

/// Heroes have speed 10 and enemies 5; everyone has 100 HP, 20 MP, 10 in attack and magic, and 2 in both defenses.
/// Enemies are aggressive. References to rows last until the next row of their kind is added.
class Arena {
public:
    Arena();

    CharacterData& add_hero(const std::vector<SkillId>& skills = {});
    /// Joins the group.
    EnemyData& add_enemy();
    /// Exists, for summoning or as a later form.
    EnemyData& add_species();
    SkillId add(SkillData skill);
    StatusId add(StatusData status);
    /// A magical debuff that always leaves the status.
    SkillId add_curse(StatusId status);

    /// Seats everyone. The staging functions of `battle()` may follow.
    Battle& start(std::uint64_t seed = 1, Opening opening = Opening::even);
    Battle& battle() { return *battle_; }
    const Battler& operator[](Seat seat) const { return (*battle_)[seat]; }

    /// Plays until a hero has to choose or the battle is over.
    void wait();
    /// Waits, then gives the command, which must be allowed. `log` then holds that turn alone.
    void act(SkillId skill, Seat target = no_seat, ItemId item = {});
    /// Those of one type in `log`.
    BattleLog events(BattleEventType type) const;
    /// The forecast chance of a skill, on one target or on any.
    double chance(Seat seat, SkillId skill, std::optional<Seat> target = {}) const;

    Content content;
    ElementId fire;
    EncounterId encounter;
    BattleLog log;

private:
    std::optional<Battle> battle_;
};

constexpr Seat foe = first_enemy_seat;

}  // namespace glimmerdeep::test
