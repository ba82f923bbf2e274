// The flags with which `explain` sets a scene: who is hurt, who has which status, and what round it is.
#pragma once

#include "glimmerdeep/battle/battle.hpp"
#include "subcommand.hpp"

namespace glimmerdeep {

class Situation {
public:
    void add_to(std::vector<Option>& options);
    /// Throws UsageError.
    void stage(Battle& battle) const;

private:
    std::vector<std::string> hp_;
    std::vector<std::string> mp_;
    std::vector<std::string> statuses_;
    std::vector<std::string> used_;
    std::int64_t round_ = 1;
};

}  // namespace glimmerdeep
