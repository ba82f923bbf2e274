// Every subcommand, in the order of --help. Each has a file of its own.
#pragma once

#include "subcommand.hpp"

namespace glimmerdeep {

using MakeSubcommand = std::unique_ptr<Subcommand>();

MakeSubcommand make_play;
MakeSubcommand make_check;
MakeSubcommand make_simulate;
MakeSubcommand make_explain;
MakeSubcommand make_balance;
MakeSubcommand make_tune;
MakeSubcommand make_walk;
MakeSubcommand make_autoplay;
MakeSubcommand make_replay;
MakeSubcommand make_schema;
MakeSubcommand make_map;

inline std::vector<MakeSubcommand*> subcommand_makers() {
    return {
        make_play, make_check,    make_simulate, make_explain, make_balance, make_tune,
        make_walk, make_autoplay, make_replay,   make_schema,  make_map,
    };
}

}  // namespace glimmerdeep
