// A decision has two steps. A mind settles on an intent: a skill, and those on whom it would do any good. Aiming then
// picks one of them: see aim.hpp.
#pragma once

#include "glimmerdeep/battle/move.hpp"
#include "glimmerdeep/battle/seats.hpp"

namespace glimmerdeep {

enum class Aim : std::uint8_t { none, by_targeting, most_hurt, anyone };

constexpr Aim usual_aim(Move move) {
    if (!takes_aim(move)) return Aim::none;
    if (move.is(trait::healing)) return Aim::most_hurt;
    return aims_at_foes(move) ? Aim::by_targeting : Aim::anyone;
}

/// One word, for an oddment table. The skill's traits come along, as the rest of the turn waits for them.
class Intent {
public:
    constexpr Intent() = default;
    constexpr explicit Intent(std::uint64_t bits) : bits_(bits) {}
    constexpr Intent(SkillId skill, Move move, Seats targets = {}) : Intent(skill, move, targets, usual_aim(move)) {}
    constexpr Intent(SkillId skill, Move move, Seats targets, Aim aim)
        : bits_(std::uint64_t{move.traits} << 32 | targets.bits() << 20 | static_cast<unsigned>(aim) << 16 |
                skill.index) {}

    constexpr SkillId skill() const { return {static_cast<std::uint16_t>(bits_)}; }
    constexpr Aim aim() const { return static_cast<Aim>(bits_ >> 16 & 15); }
    constexpr Seats targets() const { return Seats(static_cast<std::uint32_t>(bits_) >> 20); }
    constexpr Traits traits() const { return static_cast<Traits>(bits_ >> 32); }
    constexpr std::uint64_t bits() const { return bits_; }

private:
    static_assert(seat_count <= 12);
    std::uint64_t bits_ = SkillId::none;
};

}  // namespace glimmerdeep
