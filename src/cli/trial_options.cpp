#include "trial_options.hpp"

#include <thread>

#include <fmt/format.h>

#include "diagnostics.hpp"
#include "lookup.hpp"
#include "party_option.hpp"

namespace glimmerdeep {
namespace {

constexpr std::int64_t most_threads = 256;
constexpr std::uint64_t most_battles = 10'000'000'000;

Policy parse_policy(const std::string& word) {
    const auto name =
        std::ranges::find_if(policy_names, [&](std::string_view known) { return same_word(known, word); });
    if (name == policy_names.end()) {
        throw UsageError(fmt::format("--policy: unknown policy {}{}", in_quotes(word), suggestion(word, policy_names)));
    }
    return static_cast<Policy>(name - policy_names.begin());
}

}  // namespace

Option encounter_option(std::string& encounter) { return {"encounter", &encounter, "The id of a group of enemies"}; }

Option party_option(std::string& party) {
    return {"--party", &party,
            "Heroes as id:level+gear, like aiden:3+bronze_sword,maren:3; all the story's heroes if left out"};
}

RunOptions::RunOptions() : threads_(std::clamp<std::int64_t>(std::thread::hardware_concurrency(), 1, most_threads)) {}

void RunOptions::add_to(std::vector<Option>& options) {
    options.push_back({"--seed", &seed_, "One seed gives one result; 1 if left out"});
    options.push_back({"--threads", Option::Count{&threads_, 1, most_threads}, "The result is the same on any number"});
}

std::vector<Option> TrialOptions::options() {
    std::vector<Option> options{
        encounter_option(encounter_),
        party_option(party_),
        {"--policy", &policy_, fmt::format("Who commands the heroes: {}", fmt::join(policy_names, ", "))},
        {"--battles", &battles_, fmt::format("{} if left out, or {} for the expert", usual_battles_, expert_battles_)}};
    run_.add_to(options);
    return options;
}

Trial TrialOptions::trial(const Content& content) const {
    const Policy policy = parse_policy(policy_);
    const std::uint64_t battles = battles_.value_or(policy == Policy::expert ? expert_battles_ : usual_battles_);
    if (battles < 1 || battles > most_battles) {
        throw UsageError(fmt::format("--battles: {} is not a whole number from 1 to {}", battles, most_battles));
    }
    return {.party = parse_party(content, party_),
            .encounter = find_or_refuse(content.encounters, encounter_, "encounter"),
            .policy = policy,
            .battles = static_cast<std::int64_t>(battles),
            .seed = run_.seed(),
            .threads = run_.threads()};
}

std::optional<Content> what_if(const Invocation& invocation, const Content& content,
                               const std::vector<std::string>& changes) {
    DataFolders folders = invocation.folders;
    folders.overrides = changes;
    Loaded loaded = reload_tables(folders, content);
    if (!loaded.content) print_diagnostics(invocation.err, loaded.diagnostics);
    return std::move(loaded.content);
}

std::string headline_of(const Content& content, const Trial& trial) {
    std::vector<std::string> heroes;
    for (const Hero& hero : trial.party) {
        heroes.push_back(fmt::format("{} {}", content.characters[hero.character].display_name, hero.level));
    }
    return fmt::format("{} against {}, by policy {}", content.encounters[trial.encounter].id, fmt::join(heroes, ", "),
                       name_of(trial.policy));
}

}  // namespace glimmerdeep
