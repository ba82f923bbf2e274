// Rounds and turns. The rules that change a battle come in three layers, each a template on the event sink: Turns
// decides when a skill lands, Skills what it does, and Vitals what becomes of those it touches.
#pragma once

#include "glimmerdeep/battle/habits.hpp"
#include "glimmerdeep/battle/skills.hpp"

namespace glimmerdeep {

template <class Sink>
class Turns : private Skills<Sink> {
public:
    Turns(Battle& battle, Sink& sink) : Skills<Sink>(battle, sink) {}

    /// Starts the next turn. True if the actor has a choice to make; otherwise the turn has been played.
    bool begin() {
        if (!battle_.waiting_) begin_round();
        Seat seat = no_seat;
        do {
            seat = battle_.order_[battle_.next_in_order_++];
        } while (!battle_.waiting_.contains(seat));
        battle_.actor_ = seat;
        Battler& actor = at(seat);
        actor.defending = false;
        if (!actor.helpless && !actor.casting) return true;
        actor.helpless ? skip(seat) : as_one_function([*this, seat]() mutable { keep_casting(seat); });
        end(seat);
        return false;
    }

    /// Plays out the turn that `begin` left open. The battle must allow the command.
    void finish(Command command) { finish(battle_.actor_, deed_for(battle_, battle_.actor_, command)); }
    void finish(Seat seat, Deed deed) {
        battle_.state_ = BattleState::action_execute;
        with_known_traits<family::plain_blows, family::blows, family::spells, family::charms, family::strikes>(
            deed.move, [=, this](Move move) { perform(seat, deed.command, move); });
        end(seat);
    }

    /// Plays until the battle or `last_round` is over. `lead(battle)` gives the heroes' commands.
    template <class Lead>
    void play_out(int last_round, Habits& habits, Lead lead) {
        while (battle_.goes_on_within(last_round)) {
            if (!begin()) continue;
            const Seat seat = battle_.actor_;
            finish(seat, is_hero(seat) ? lead(battle_) : habits.choose(battle_, seat, battle_.dice_));
        }
    }

private:
    using Skills<Sink>::at;
    using Skills<Sink>::battle_;
    using Skills<Sink>::sink_;

    void perform(Seat seat, Command command, Move move) {
        remember(seat, command, move);
        if (move.is(trait::cast) && !command.item) {
            begin_cast(seat, command, move);
        } else {
            this->land(seat, command, move);
        }
    }

    void begin_round() {
        if (battle_.order_is_stale_) {
            battle_.order_ = battle_.order_by_speed();
            battle_.order_is_stale_ = false;
        }
        battle_.waiting_ = battle_.living_;
        battle_.next_in_order_ = 0;
        sink_({.type = BattleEventType::round_began, .amount = ++battle_.round_});
    }

    void end(Seat seat) {
        battle_.waiting_.remove(seat);
        if (battle_.over()) return;
        battle_.state_ = BattleState::check_result;
        this->tick_statuses(seat);
        if (!battle_.over()) battle_.state_ = BattleState::turn_start;
    }

    void skip(Seat seat) {
        const auto skips = [&](ActiveStatus active) { return battle_.content().statuses[active.id].skips_turn; };
        const StatusId cause = std::ranges::find_if(at(seat).statuses, skips)->id;
        sink_({.type = BattleEventType::turn_skipped, .actor = seat, .status = cause});
    }

    /// Keeps what the actor's mind will ask about later.
    void remember(Seat seat, Command command, Move move) {
        Battler& actor = at(seat);
        if (actor.profile->mind != MindKind::tactics) return actor.spend(command.skill);
        if (!aims_at_foes(move) || !takes_aim(move) || command.target == actor.kept_target) return;
        const bool is_kept = Standpoint(battle_, seat).foes_in_reach(move).contains(actor.kept_target);
        actor.kept_target = is_kept ? actor.kept_target : command.target;
    }

    void begin_cast(Seat seat, Command command, Move move) {
        Battler& caster = at(seat);
        caster.casting = command.skill;
        caster.cast_target = takes_aim(move) ? command.target : no_seat;
        caster.cast_turns_left = static_cast<std::uint8_t>(std::min(move->cast_turns, 255));
        sink_(
            {.type = BattleEventType::cast_began, .actor = seat, .target = caster.cast_target, .skill = command.skill});
    }

    void keep_casting(Seat seat) {
        Battler& caster = at(seat);
        Command command{caster.casting, caster.cast_target};
        if (--caster.cast_turns_left > 0) {
            return sink_({.type = BattleEventType::cast_continued, .actor = seat, .skill = command.skill});
        }
        with_known_traits<family::strikes>(battle_.move(command.skill),
                                           [=, this](Move move) { release(seat, command, move); });
    }

    void release(Seat seat, Command command, Move move) {
        Standpoint standpoint(battle_, seat);
        const Seats targets = standpoint.targets_of(move);
        if (!targets || standpoint.hindrance(move) != Refusal::none) return this->cancel_cast(seat);
        if (takes_aim(move) && !targets.contains(command.target)) {
            const Seats useful = standpoint.useful_targets(move);
            Intent intent(command.skill, move, useful ? useful : targets);
            command = aimed(battle_, seat, intent, battle_.dice_);
        }
        at(seat).casting = {};
        this->land(seat, command, move);
    }
};

}  // namespace glimmerdeep
