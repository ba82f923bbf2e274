// What the fuzzer feeds: each reader of files, and then the game itself with whatever the reader accepts.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace glimmerdeep::test {

struct FuzzTarget {
    /// Returns whether the input was accepted. It never throws, unless it has found a fault.
    std::function<bool(std::string_view input)> feed;
    /// Inputs that it accepts.
    std::vector<std::string> seeds;
};

/// "data", "maps", "saves" and "replays". An input of the first two is the name of a file of tests/fixtures/small_game
/// on a line, and then its text. For "data", any other first line is an override.
const std::map<std::string, FuzzTarget, std::less<>>& fuzz_targets();

}  // namespace glimmerdeep::test
