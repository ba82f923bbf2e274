// Every subcommand, in the order of --help. Each has a file of its own.
#pragma once

#include "subcommand.hpp"

namespace glimmerdeep {

using MakeSubcommand = std::unique_ptr<Subcommand>();

MakeSubcommand make_check;

inline std::vector<MakeSubcommand*> subcommand_makers() {
    return {
        make_check,
    };
}

}  // namespace glimmerdeep
