#include "glimmerdeep/lab/report.hpp"

#include <cmath>

#include <fmt/format.h>

#include "glimmerdeep/core/oddment.hpp"
#include "page.hpp"

namespace glimmerdeep {
namespace {

using page::escaped;

std::string section(std::string_view heading, std::string_view note, std::string_view body) {
    return fmt::format("<h2>{}</h2><p>{}</p>\n{}\n", heading, note, body);
}

std::string card(std::string_view heading, std::string_view aside, std::string_view body) {
    return fmt::format("<div class=\"card\"><h3>{} <small>{}</small></h3>{}</div>\n", escaped(heading), escaped(aside),
                       body);
}

std::string cards(int least_width, std::string_view body) {
    return fmt::format(R"(<div class="cards" style="--width:{}px">{}</div>)", least_width, body);
}

std::string row(std::string_view heading, std::string_view cells) {
    return fmt::format("<tr><th>{}</th>{}</tr>\n", escaped(heading), cells);
}

std::string whole_percent(double share) { return fmt::format("{:.0f}%", share * 100); }

using Cell = std::string(const Reading& reading, bool is_marked);

std::string wins_cell(const Reading& reading, bool is_marked) {
    const Measure wins = reading.wins;
    return page::heat_cell(whole_percent(wins.value), 1 - wins.value, is_marked,
                           fmt::format("95% interval: {:.1f}% to {:.1f}%", wins.low * 100, wins.high * 100));
}
std::string rounds_cell(const Reading& reading, bool is_marked) {
    return page::heat_cell(fmt::format("{:.1f}", reading.rounds), std::log2(reading.rounds / 2) / 3, is_marked);
}
std::string hp_cell(const Reading& reading, bool is_marked) {
    return page::heat_cell(whole_percent(reading.cost.hp), reading.cost.hp, is_marked);
}
std::string mp_cell(const Reading& reading, bool is_marked) {
    return page::heat_cell(whole_percent(reading.cost.mp), reading.cost.mp, is_marked);
}

struct Report {
    const Content& content;
    const Survey& survey;

    std::string introduction() const {
        std::vector<std::string> names;
        for (const Hero& hero : survey.plan.party)
            names.push_back(escaped(content.characters[hero.character].display_name));
        return fmt::format(
            "<p>{} against {} groups: {} battles for each figure, from seed {}, at full HP and MP, in their expected "
            "gear and with no items.</p>\n",
            fmt::join(names, ", "), survey.groups.size(), survey.plan.battles, survey.plan.seed);
    }

    std::string outliers() const {
        std::string list;
        for (const Outlier& outlier : survey.outliers) {
            list +=
                fmt::format("<div class=\"card outlier{}\"><b>{}</b> {}</div>\n", outlier.gravity < 0.1 ? " minor" : "",
                            escaped(outlier.subject), escaped(outlier.finding));
        }
        if (list.empty())
            list =
                R"(<div class="card fine">None: every group is within these bands, and every enemy lands each of its moves.</div>)";
        return section(
            "Outliers",
            fmt::format(
                "At its level, auto-battle should win an ordinary fight {} of the time or more, in {:g} to {:g} "
                "rounds, at a cost of at least {} "
                "of the party's HP or MP. Against a boss, plain attacks should win under {} and expert play over {}.",
                whole_percent(fair::least_wins), fair::least_rounds, fair::most_rounds, whole_percent(fair::least_cost),
                whole_percent(fair::most_boss_wins_by_attack), whole_percent(fair::least_boss_wins_by_expert)),
            list);
    }

    /// "3 Cave Bat, Crystal Slime".
    std::string members_of(const EncounterData& group) const {
        std::vector<std::string> parts;
        for (auto member = group.enemies.begin(); member != group.enemies.end(); ++member) {
            if (std::find(group.enemies.begin(), member, *member) != member) continue;
            const auto count = std::ranges::count(group.enemies, *member);
            parts.push_back(escaped(content.enemies[*member].display_name) +
                            (count > 1 ? fmt::format(" &times;{}", count) : ""));
        }
        return fmt::to_string(fmt::join(parts, ", "));
    }

    std::string groups() const {
        std::string rows = row("group",
                               "<th class=\"words\">members</th><th>level</th><th>attack wins</th><th>tactics wins</th>"
                               "<th>expert wins</th><th>rounds</th><th>HP lost</th><th>MP spent</th>");
        for (const GroupSurvey& group : survey.groups) {
            const EncounterData& data = content.encounters[group.encounter];
            rows += row(data.id, fmt::format("<td class=\"words\"><small>{}</small></td><td>{}{}</td>",
                                             members_of(data), data.level == 0 ? "~" : "", group.level) +
                                     wins_cell(group.attack, false) + wins_cell(group.tactics, false) +
                                     (group.expert ? wins_cell(*group.expert, false) : "<td></td>") +
                                     rounds_cell(group.tactics, false) + hp_cell(group.tactics, false) +
                                     mp_cell(group.tactics, false));
        }
        return section("Each group at its level",
                       "Rounds and costs are auto-battle's (the policy <i>tactics</i>). A level with ~ is a guess, for "
                       "a group whose file gives none.",
                       "<div class=\"card\"><table>" + rows + "</table></div>");
    }

    std::string level_headings() const {
        return row("level", fmt::format("<th>{}</th>", fmt::join(survey.levels, "</th><th>")));
    }

    std::string heat_map(std::string_view title, Cell* cell) const {
        std::string rows = level_headings();
        for (const GroupSurvey& group : survey.groups) {
            std::string cells;
            for (std::size_t column = 0; column < survey.levels.size(); ++column) {
                cells += cell(group.by_level[column], survey.levels[column] == group.level);
            }
            rows += row(content.encounters[group.encounter].id, cells);
        }
        return card(title, "", "<table>" + rows + "</table>");
    }

    std::string heat_maps() const {
        return section("By group and level",
                       "With auto-battle. Warmer is harder; the frame marks the group's own level.",
                       cards(560, heat_map("Wins", wins_cell) + heat_map("Rounds", rounds_cell) +
                                      heat_map("Party HP lost", hp_cell) + heat_map("Party MP spent", mp_cell)));
    }

    std::string moves() const {
        std::string body;
        for (const MoveMix& mix : survey.moves) {
            const double total = total_weight(mix.uses, [](const auto& use) { return use.second; });
            std::vector<page::Slice> slices;
            slices.reserve(mix.uses.size());
            for (int colour = 0; const auto& [skill, count] : mix.uses) {
                slices.push_back(
                    {content.skills[skill].display_name, count / total, skill == attack_skill ? 0 : ++colour});
            }
            const bool has_forms = forms_of(content, mix.enemy).size() > 1;
            body += card(content.enemies[mix.enemy].display_name, has_forms ? "in all its forms" : "",
                         page::stacked_bar(slices));
        }
        return section("Each enemy's moves",
                       "The skills that landed in its groups, against auto-battle and plain attacks. A broken cast "
                       "does not count.",
                       cards(290, body));
    }

    std::string attrition() const {
        std::string body;
        for (const ZoneSurvey& zone : survey.zones) {
            page::Chart chart{{{"parties standing", {100}}, {"HP", {100}}, {"MP", {100}}}, {0}, "fights", 100, "%"};
            for (const Wear& wear : zone.wear) {
                chart.x_labels.push_back(chart.x_labels.back() + 1);
                for (int line = 0; const double share : {wear.standing, wear.hp, wear.mp})
                    chart.lines[line++].values.push_back(share * 100);
            }
            body += card(content.zones[zone.zone].id,
                         fmt::format("level {}, a fight every {:.0f} steps", zone.level, zone.steps_per_fight),
                         page::line_chart(chart));
        }
        return section("Attrition along each zone",
                       "Fight after fight on auto-battle, with no rest, items or level-ups.", cards(340, body));
    }

    std::string xp_curve() const {
        page::Chart chart{{{"XP earned in all"}}, survey.levels, "level"};
        for (const int level : survey.levels) {
            double xp = 0;
            for (int below = 1; below < level; ++below) xp += xp_to_leave(content, below);
            chart.lines[0].values.push_back(xp);
            chart.top = std::max(chart.top, std::ceil(xp / 400) * 400);
        }
        std::string rows = level_headings();
        for (const ZoneSurvey& zone : survey.zones) {
            std::string cells;
            for (const int level : survey.levels) {
                const double fights = xp_to_leave(content, level) / zone.xp_per_fight;
                cells += page::heat_cell(zone.xp_per_fight > 0 ? fmt::format("{:.1f}", fights) : "never", fights / 30,
                                         level == zone.level);
            }
            rows += row(fmt::format("{} ({:.0f} XP)", content.zones[zone.zone].id, zone.xp_per_fight), cells);
        }
        return section("The XP curve", "What each level takes, and how many of a zone's fights that is.",
                       cards(560, card("XP to reach a level", "", page::line_chart(chart)) +
                                      card("Fights to leave a level", "", "<table>" + rows + "</table>")));
    }
};

}  // namespace

std::string balance_report(const Content& content, const Survey& survey) {
    const Report report{content, survey};
    return page::document("Glimmerdeep balance", report.introduction() + report.outliers() + report.groups() +
                                                     report.heat_maps() + report.moves() + report.attrition() +
                                                     report.xp_curve());
}

}  // namespace glimmerdeep
