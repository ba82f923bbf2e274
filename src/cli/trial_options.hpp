// The options of the subcommands that fight battles in bulk.
#pragma once

#include "glimmerdeep/lab/simulator.hpp"
#include "subcommand.hpp"

namespace glimmerdeep {

Option encounter_option(std::string& encounter);
Option party_option(std::string& party);

/// --seed and --threads.
class RunOptions {
public:
    RunOptions();
    void add_to(std::vector<Option>& options);
    std::uint64_t seed() const { return seed_.value_or(1); }
    int threads() const { return static_cast<int>(threads_); }

private:
    std::optional<std::uint64_t> seed_;
    std::int64_t threads_;
};

/// ENCOUNTER, --party, --policy and --battles, and the above.
class TrialOptions {
public:
    /// The battles to fight where --battles is not given. The expert thinks, so it gets fewer.
    TrialOptions(std::int64_t usual_battles, std::int64_t expert_battles)
        : usual_battles_(usual_battles), expert_battles_(expert_battles) {}

    std::vector<Option> options();
    /// Throws UsageError.
    Trial trial(const Content& content) const;

private:
    std::int64_t usual_battles_;
    std::int64_t expert_battles_;
    std::string encounter_;
    std::string party_;
    std::string policy_ = "tactics";
    std::optional<std::uint64_t> battles_;
    RunOptions run_;
};

/// The data with what-ifs laid over it, like "enemies.cave_bat.attack=9". Prints every error; empty if there was one.
std::optional<Content> what_if(const Invocation& invocation, const Content& content,
                               const std::vector<std::string>& changes);

/// "cave_bats against Aiden 3, Maren 3, by policy tactics".
std::string headline_of(const Content& content, const Trial& trial);

}  // namespace glimmerdeep
