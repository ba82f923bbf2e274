#include "choreography.hpp"

#include <span>

#include <fmt/core.h>

#include "glimmerdeep/battle/targets.hpp"
#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {
namespace {

using Type = BattleEventType;

constexpr int attack_ticks = 27;
constexpr int hurt_ticks = 20;
// An effect's picture lands this long after it starts.
constexpr int effect_lead = 10;

bool starts_action(const BattleEvent& event) { return event.type == Type::skill_used || event.type == Type::countered; }

bool is_manoeuvre(const SkillData& skill) {
    return skill.type == SkillType::defend || skill.type == SkillType::flee || skill.type == SkillType::step_forward;
}

bool keeps_distance(const BattlerData& battler) {
    return battler.reach == Reach::long_range && battler.tactics && battler.tactics->role != Role::melee;
}

/// Beats outlive the choreographer, so each takes a copy of it: three references.
struct Choreographer {
    Stage& stage;
    Troupe& troupe;
    const Battle& battle;

    void beat(int wait, auto action) const {
        troupe.then(wait, [self = *this, action] { action(self); });
    }
    void effect(Seat seat, const std::string& name, bool mirrored = false) const {
        if (!name.empty()) troupe.popups.add({.effect = name, .follows = seat, .mirrored = mirrored});
    }
    void word(Seat seat, std::string text, Color color) const {
        troupe.popups.stack({.word = std::move(text), .color = color, .follows = seat});
    }
    void number(Seat seat, int amount, const char* style) const {
        troupe.popups.stack({.digits = amount, .style = style, .follows = seat});
    }
    void say(int wait, Seat seat, const std::string& text, const char* sound = "") const {
        beat(wait, [=](const Choreographer& self) {
            self.word(seat, text, ink::plain);
            self.stage.play_sound(sound);
        });
    }

    void play(const BattleEvent& event, std::span<const BattleEvent> rest) const;
    void act(const BattleEvent& event, std::span<const BattleEvent> rest) const;
    void wind_up(const BattleEvent& event, const SkillData& skill) const;
    void manoeuvre(const BattleEvent& event, const SkillData& skill) const;
    void wound(const BattleEvent& event) const;
    void mend(const BattleEvent& event) const;
    void change_status(const BattleEvent& event) const;
    void cast(const BattleEvent& event) const;
    void arrive(const BattleEvent& event) const;
    void depart(Seat seat, bool fled) const;
    void fill_gauge(int amount) const;
};

void Choreographer::play(const BattleEvent& event, std::span<const BattleEvent> rest) const {
    switch (event.type) {
        case Type::round_began:
            return;
        case Type::skill_used:
        case Type::countered:
            return act(event, rest);
        case Type::cast_began:
        case Type::cast_continued:
        case Type::cast_cancelled:
            return cast(event);
        case Type::turn_skipped:
            return say(34, event.actor, stage.content.statuses[event.status].display_name + "…");
        case Type::damaged:
            wound(event);
            return troupe.then(!rest.empty() && rest[0].type == Type::damaged ? 0 : 8);
        case Type::healed:
        case Type::mp_restored:
            return mend(event);
        case Type::missed:
            return say(12, event.target, "Miss", "miss");
        case Type::unaffected:
            return say(12, event.target, event.affinity == Affinity::immune ? "Immune" : "No effect", "miss");
        case Type::status_added:
        case Type::status_removed:
            return change_status(event);
        case Type::guard_broken:
            return beat(14, [seat = event.target](const Choreographer& self) {
                self.troupe[seat].shown.defending = false;
                self.word(seat, "Guard broken!", ink::warning);
                self.stage.play_sound("guard_break");
            });
        case Type::died:
            return depart(event.target, false);
        case Type::enemy_fled:
            return depart(event.actor, true);
        case Type::revived:
        case Type::summoned:
        case Type::transformed:
            return arrive(event);
        case Type::flee_failed:
            return beat(36, [](const Choreographer& self) {
                self.troupe.announce("No way through!");
                self.stage.play_sound("denied");
            });
        case Type::resonance:
            return fill_gauge(event.amount);
    }
}

void Choreographer::act(const BattleEvent& event, std::span<const BattleEvent> rest) const {
    const SkillData& skill = stage.content.skills[event.skill];
    beat(0, [event, &skill](const Choreographer& self) {
        Puppet& actor = self.troupe[event.actor];
        if (event.type == Type::countered) return self.word(event.actor, "Counter!", ink::gold);
        actor.shown.casting = {};
        actor.shown.defending = false;
        actor.shown.mp = event.mp;
        if (event.skill == attack_skill || event.skill == defend_skill) return;
        self.troupe.announce(event.item ? self.stage.content.items[event.item].display_name : skill.display_name);
    });
    if (is_manoeuvre(skill)) return manoeuvre(event, skill);
    wind_up(event, skill);

    Seats targets = event.target == no_seat ? Seats{} : Seats::of(event.target);
    for (const BattleEvent& outcome : rest) {
        if (event.target != no_seat || starts_action(outcome)) break;
        const bool is_on_aimed_side =
            outcome.target != no_seat && (is_hero(outcome.target) != is_hero(event.actor)) == aims_at_foes(skill);
        if (is_on_aimed_side) targets.add(outcome.target);
    }
    beat(effect_lead, [event, targets, &skill](const Choreographer& self) {
        const BattlerData& actor = *self.troupe[event.actor].shown.data;
        const bool is_plain = event.skill == attack_skill;
        const std::string& picture = is_plain ? actor.attack_effect : skill.effect;
        const std::string& sound = is_plain ? actor.attack_sound : skill.sound;
        const std::string usual = is_hostile(skill) ? "impact" : "heal";
        for (const Seat seat : targets) self.effect(seat, picture.empty() ? usual : picture, !is_hero(event.actor));
        self.stage.play_sound(sound.empty() ? usual : sound);
    });
}

void Choreographer::wind_up(const BattleEvent& event, const SkillData& skill) const {
    const Seats actors = Seats::of(event.actor) | (event.partner == no_seat ? Seats{} : Seats::of(event.partner));
    const bool is_blow = skill.kind == SkillKind::physical && is_hostile(skill);
    if (event.partner != no_seat) {
        beat(44, [actors](const Choreographer& self) {
            self.stage.play_sound("resonance");
            self.troupe.flash_ticks = 10;
            for (const Seat seat : actors) {
                self.troupe[seat].strike_pose("cast", 44);
                self.effect(seat, "resonance");
            }
        });
    }
    beat(is_blow ? 10 : 24, [=](const Choreographer& self) {
        for (const Seat seat : actors) {
            Puppet& actor = self.troupe[seat];
            const bool closes_in = is_blow && !keeps_distance(*actor.shown.data) && event.type != Type::countered;
            actor.lunges_at = closes_in ? event.target : no_seat;
            actor.lunging = true;
            actor.strike_pose(is_blow ? (closes_in ? "run" : "idle") : "cast", is_blow ? 11 : 40);
            if (!is_blow && !event.item) self.effect(seat, "charge");
        }
    });
    if (!is_blow) return;
    beat(attack_ticks * 6 / 10 - effect_lead, [actors](const Choreographer& self) {
        for (const Seat seat : actors) self.troupe[seat].strike_pose("attack", attack_ticks);
    });
}

void Choreographer::manoeuvre(const BattleEvent& event, const SkillData& skill) const {
    beat(26, [seat = event.actor, &skill](const Choreographer& self) {
        Puppet& actor = self.troupe[seat];
        self.effect(seat, skill.effect, !is_hero(seat));
        self.stage.play_sound(skill.sound);
        if (skill.type == SkillType::defend) {
            actor.shown.defending = true;
            return self.word(seat, skill.display_name, ink::mana);
        }
        actor.strike_pose("run", 26);
        if (skill.type == SkillType::step_forward) actor.shown.row = Row::front;
    });
}

void Choreographer::wound(const BattleEvent& event) const {
    beat(4, [event](const Choreographer& self) {
        Puppet& target = self.troupe[event.target];
        const bool is_weak = event.affinity == Affinity::weak;
        const bool is_duet = event.skill && !self.stage.content.skills[event.skill].partners.empty();
        const bool is_heavy = is_weak || is_duet || event.critical || 4 * event.amount >= target.shown.stats.max_hp;
        target.shown.hp = std::max(event.hp, 1);  // It stands until its own event fells it.
        target.flash_ticks = 10;
        if (!event.guarded) target.strike_pose("hurt", hurt_ticks);
        self.number(event.target, event.amount, is_weak || event.critical || is_duet ? "weak" : "damage");
        if (event.status) {
            self.word(event.target, self.stage.content.statuses[event.status].display_name, ink::resonance);
            return self.stage.play_sound("poison");
        }
        self.troupe.freeze_ticks = is_heavy ? 5 : 2;
        if (is_heavy) self.troupe.shake_ticks = 14;
        if (is_weak) self.stage.play_sound("weak");
        if (is_weak || event.critical) return self.word(event.target, is_weak ? "Weak!" : "Critical!", ink::gold);
        if (event.guarded) return self.word(event.target, "Guarded", ink::mana);
        if (event.affinity == Affinity::resistant) self.word(event.target, "Resisted", ink::soft);
    });
}

void Choreographer::mend(const BattleEvent& event) const {
    beat(10, [event](const Choreographer& self) {
        const bool is_mp = event.type == Type::mp_restored;
        Battler& target = self.troupe[event.target].shown;
        (is_mp ? target.mp : target.hp) = is_mp ? event.mp : event.hp;
        self.number(event.target, event.amount, is_mp ? "mana" : "heal");
        if (is_mp) self.word(event.target, "MP", ink::mana);
        if (event.affinity == Affinity::absorbs) self.word(event.target, "Absorbed", ink::good);
    });
}

void Choreographer::change_status(const BattleEvent& event) const {
    const bool is_added = event.type == Type::status_added;
    beat(is_added ? 14 : 0, [event, is_added](const Choreographer& self) {
        const StatusData& status = self.stage.content.statuses[event.status];
        auto& shown = self.troupe[event.target].shown.statuses;
        const auto before = shown;
        shown.clear();
        for (const ActiveStatus active : before) {
            if (active.id != event.status) shown.push_back(active);
        }
        if (!is_added || shown.full()) return;
        shown.push_back(self.troupe[event.target].shown.lasting(event.status, status.turns));
        self.word(event.target, status.display_name, status.harmful ? ink::resonance : ink::good);
    });
}

void Choreographer::cast(const BattleEvent& event) const {
    if (event.type == Type::cast_cancelled) {
        return beat(26, [seat = event.target](const Choreographer& self) {
            self.troupe[seat].shown.casting = {};
            self.word(seat, "Interrupted!", ink::warning);
            self.stage.play_sound("interrupt");
        });
    }
    beat(is_hero(event.actor) ? 36 : 60, [event](const Choreographer& self) {
        const SkillData& skill = self.stage.content.skills[event.skill];
        Puppet& caster = self.troupe[event.actor];
        caster.shown.defending = false;
        caster.shown.casting = event.skill;
        caster.shown.cast_turns_left = self.battle[event.actor].cast_turns_left;
        self.troupe.announce(fmt::format("{} {}…", caster.name,
                                         skill.cast_text.empty() ? "readies " + skill.display_name : skill.cast_text),
                             90);
        self.stage.play_sound("charge");
    });
}

void Choreographer::arrive(const BattleEvent& event) const {
    const bool is_new_form = event.type == Type::transformed;
    if (is_new_form) {
        beat(50, [seat = event.target](const Choreographer& self) {
            self.troupe[seat].strike_pose("hurt");
            self.troupe[seat].flash_ticks = self.troupe.shake_ticks = 50;
            self.stage.play_sound("rumble");
        });
    }
    beat(is_new_form ? 150 : 20, [event, is_new_form](const Choreographer& self) {
        const Battler& battler = self.battle[event.target];
        Puppet& puppet = self.troupe[event.target];
        puppet = {.shown = battler,
                  .name = self.battle.name_of(event.target),
                  .enraged = is_new_form && puppet.shown.data->sprite == battler.data->sprite,
                  .ticks_present = event.type == Type::summoned ? 0 : puppet.ticks_present};
        puppet.shown.hp = event.hp;
        if (event.type == Type::summoned) self.effect(event.target, "summon");
        if (!is_new_form) return;
        self.effect(event.target, "crystal_burst");
        self.troupe.flash_ticks = 30;
        self.stage.play_sound("boss_roar");
        if (!battler.species().entrance_text.empty()) self.troupe.announce(battler.species().entrance_text, 170);
    });
}

void Choreographer::depart(Seat seat, bool fled) const {
    beat(fled ? 30 : 10, [seat, fled](const Choreographer& self) {
        Battler& battler = self.troupe[seat].shown;
        battler.fled = fled;
        if (!fled) battler.hp = 0;
        battler.statuses.clear();
        battler.casting = {};
        battler.defending = false;
        self.stage.play_sound(fled ? "flee" : (is_hero(seat) ? "hero_fall" : "enemy_die"));
    });
}

void Choreographer::fill_gauge(int amount) const {
    beat(0, [amount](const Choreographer& self) {
        const int full = self.battle.rules().resonance_max;
        if (amount == full && self.troupe.resonance < full) self.stage.play_sound("resonance_ready");
        self.troupe.resonance = amount;
    });
}

}  // namespace

void choreograph(Stage& stage, Troupe& troupe, const Battle& battle, const BattleLog& log) {
    const Choreographer choreographer{stage, troupe, battle};
    for (std::size_t index = 0; index < log.size(); ++index)
        choreographer.play(log[index], std::span(log).subspan(index + 1));
    if (troupe.is_busy()) troupe.then(3);
    troupe.then(troupe.is_busy() ? 12 : 0, [&troupe, &battle] { troupe.match(battle); });
}

}  // namespace glimmerdeep
