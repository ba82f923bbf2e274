// `glimmerdeep balance`: the whole game's difficulty on one page.
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "glimmerdeep/lab/report.hpp"
#include "party_option.hpp"
#include "subcommands.hpp"
#include "text_table.hpp"
#include "trial_options.hpp"

namespace glimmerdeep {
namespace {

nlohmann::ordered_json json_of(const Content& content, const Survey& survey) {
    auto outliers = nlohmann::ordered_json::array();
    for (const Outlier& outlier : survey.outliers)
        outliers.push_back({{"subject", outlier.subject}, {"finding", outlier.finding}});
    auto groups = nlohmann::ordered_json::object();
    for (const GroupSurvey& group : survey.groups) {
        auto& entry = groups[content.encounters[group.encounter].id] = {
            {"level", group.level},
            {"win_rates", {{"attack", group.attack.wins.value}, {"tactics", group.tactics.wins.value}}},
            {"mean_rounds", group.tactics.rounds},
            {"hp_lost", group.tactics.cost.hp},
            {"mp_spent", group.tactics.cost.mp}};
        if (group.expert) entry["win_rates"]["expert"] = group.expert->wins.value;
    }
    return {{"outliers", outliers}, {"groups", groups}};
}

std::string summary_of(const Survey& survey) {
    TextRows rows;
    for (const Outlier& outlier : survey.outliers) rows.push_back({outlier.subject, outlier.finding});
    return fmt::format("{} groups and {} zones; outliers: {}\n{}", survey.groups.size(), survey.zones.size(),
                       rows.empty() ? "none" : std::to_string(rows.size()), text_table("<<", rows));
}

class Balance : public Subcommand {
public:
    Description describe() override {
        std::vector<Option> options{
            {"--out", &page_, "The HTML page to write"},
            {"--party", &party_,
             "Heroes by id, like aiden,maren, each tried at every level; all the story's if left out"},
            {"--battles", Option::Count{&battles_, 1, 10'000'000}, "For each group and level"}};
        run_.add_to(options);
        options.push_back({"--json", &json_, "Print one JSON object"});
        return {"balance", "Write a report on the difficulty of every group and zone", options};
    }

    ExitStatus run(const Invocation& invocation) override {
        const std::optional<Content> content = invocation.load();
        if (!content) return exit_bad_data;
        const SurveyPlan plan{parse_party(*content, party_), battles_, run_.seed(), run_.threads()};
        const Survey survey = survey_balance(*content, plan);
        std::ofstream file(page_, std::ios::binary);
        file << balance_report(*content, survey) << std::flush;
        if (!file) throw std::system_error(errno, std::generic_category(), "cannot write " + page_);
        invocation.out << (json_ ? json_of(*content, survey).dump() : summary_of(survey) + "Wrote " + page_) << '\n';
        return exit_fine;
    }

private:
    std::string page_ = "balance.html";
    std::string party_;
    std::int64_t battles_ = SurveyPlan{}.battles;
    RunOptions run_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_balance() { return std::make_unique<Balance>(); }

}  // namespace glimmerdeep
