// `glimmerdeep explain`: what each enemy would do in a given situation, how likely, and why.
#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "glimmerdeep/lab/explanation.hpp"
#include "lookup.hpp"
#include "party_option.hpp"
#include "situation.hpp"
#include "subcommands.hpp"
#include "text_table.hpp"
#include "trial_options.hpp"

namespace glimmerdeep {
namespace {

std::string text_for(const Battle& battle, Seat seat) {
    const Battler& battler = battle[seat];
    const Explanation explanation = explanation_of(battle, seat);
    std::string text = fmt::format("\n{}: HP {}/{}, MP {}/{}", battle.name_of(seat), battler.hp, battler.stats.max_hp,
                                   battler.mp, battler.stats.max_mp);
    for (const ActiveStatus active : battler.statuses) text += ", " + battle.content().statuses[active.id].display_name;
    TextRows rows;
    for (const auto& [command, chance] : explanation.commands) {
        rows.push_back({fmt::format("{:.1f}%", chance * 100), battle.content().skills[command.skill].display_name,
                        command.target == no_seat ? "" : "on " + battle.name_of(command.target)});
    }
    return fmt::format("{}\n{}  By {}:\n    {}\n", text, text_table("><<", rows), explanation.mind,
                       fmt::join(explanation.reasons, "\n    "));
}

nlohmann::ordered_json json_for(const Battle& battle, Seat seat) {
    const Explanation explanation = explanation_of(battle, seat);
    auto choices = nlohmann::ordered_json::array();
    for (const auto& [command, chance] : explanation.commands) {
        choices.push_back(
            {{"skill", battle.content().skills[command.skill].id}, {"target", nullptr}, {"chance", chance}});
        if (command.target != no_seat) choices.back()["target"] = battle.name_of(command.target);
    }
    return {{"name", battle.name_of(seat)}, {"hp", battle[seat].hp}, {"mp", battle[seat].mp},
            {"mind", explanation.mind},     {"choices", choices},    {"reasons", explanation.reasons}};
}

/// Each member of the group that has so many forms takes that one.
void skip_to_form(Content& content, EncounterId encounter, std::int64_t form) {
    bool found = false;
    for (EnemyId& member : content.encounters[encounter].enemies) {
        EnemyId later = member;
        for (int count = 1; count < form && later; ++count) later = content.enemies[later].next_form;
        if (later) member = later;
        found = found || later;
    }
    if (!found) throw UsageError(fmt::format("--form: nobody in this group has {} forms", form));
}

class Explain : public Subcommand {
public:
    Description describe() override {
        std::vector<Option> options{encounter_option(encounter_), party_option(party_)};
        situation_.add_to(options);
        options.push_back({"--form", Option::Count{&form_, 1, 99}, "A boss's later form"});
        options.push_back({"--heroes", &heroes_, "Explain the heroes' auto-battle tactics too"});
        options.push_back({"--json", &json_, "Print one JSON object"});
        return {"explain", "Show what each enemy would do in a situation, how likely, and why", options};
    }

    ExitStatus run(const Invocation& invocation) override {
        std::optional<Content> content = invocation.load();
        if (!content) return exit_bad_data;
        const EncounterId encounter = find_or_refuse(content->encounters, encounter_, "encounter");
        skip_to_form(*content, encounter, form_);
        Battle battle(*content, {parse_party(*content, party_), encounter});
        situation_.stage(battle);

        const Seats seats = heroes_ ? battle.living() : battle.living() & Seats::enemies();
        const int round = battle.round_of_next_turn(seats.first());
        if (json_) {
            auto battlers = nlohmann::ordered_json::array();
            for (const Seat seat : seats) battlers.push_back(json_for(battle, seat));
            invocation.out << nlohmann::ordered_json{{"round", round}, {"battlers", battlers}}.dump() << '\n';
        } else {
            invocation.out << fmt::format("{}, round {}\n", content->encounters[encounter].id, round);
            for (const Seat seat : seats) invocation.out << text_for(battle, seat);
        }
        return exit_fine;
    }

private:
    std::string encounter_;
    std::string party_;
    Situation situation_;
    std::int64_t form_ = 1;
    bool heroes_ = false;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_explain() { return std::make_unique<Explain>(); }

}  // namespace glimmerdeep
