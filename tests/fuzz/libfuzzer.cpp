// libFuzzer's entry points; scripts/fuzz builds and runs this. FUZZ_TARGET names the target, and its seeds are written
// to the folder FUZZ_SEEDS.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <span>

#include "fuzz/targets.hpp"
#include "glimmerdeep/core/random.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace glimmerdeep::test {
namespace {

const FuzzTarget* target = nullptr;

constexpr std::array extremes{"0",          "1",          "-1",         "2",          "0.5",    "1e-30",   "99",
                              "100",        "999",        "-999",       "1024",       "16384",  "-16384",  "30000",
                              "-30000",     "1e6",        "-1e6",       "10000",      "-10000", "1000000", "1e308",
                              "1000000000", "2147483647", "4294967295", "null",       "true",   "false",   "[]",
                              "{}",         "\"\"",       "\"none\"",   "\"\\u0000\""};

/// The numbers and quoted texts that are values, or else those that are keys.
std::vector<std::string_view> tokens_of(std::string_view text, bool keys) {
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0; (at = text.find_first_of("\"-0123456789", at)) < text.size();) {
        const std::size_t end = text[at] == '"' ? std::min(text.find('"', at + 1), text.size() - 1) + 1
                                                : std::min(text.find_first_not_of("-.e0123456789", at), text.size());
        if (text.substr(end).starts_with(':') == keys) tokens.push_back(text.substr(at, end - at));
        at = end;
    }
    return tokens;
}

/// Nearly all changes of single bytes are refused by the parser. This changes a value or adds a key, and so reaches
/// the checks and the game behind it.
std::string with_changed_token(std::string text, Random& random) {
    const auto any_of = [&](const auto& choices) { return choices[random.below(static_cast<int>(choices.size()))]; };
    const auto any_token = [&](std::string_view from, bool key) {
        const std::vector<std::string_view> tokens = tokens_of(from, key);
        return tokens.empty() ? from.substr(from.size()) : any_of(tokens);
    };
    const std::string seed = any_of(target->seeds);
    const std::string value(random.chance(0.7) ? any_of(extremes) : any_token(random.chance(0.5) ? text : seed, false));
    const bool adds_key = random.chance(0.2);
    const std::string_view old = any_token(text, adds_key);
    const std::size_t at = old.data() - text.data();
    if (!adds_key) return text.replace(at, old.size(), value);
    return text.insert(at, std::string(any_token(seed, true)) + ": " + value + ", ");
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    target = &fuzz_targets().at(std::getenv("FUZZ_TARGET"));
    for (std::size_t index = 0; index < target->seeds.size(); ++index) {
        std::ofstream(std::filesystem::path(std::getenv("FUZZ_SEEDS")) / std::to_string(index), std::ios::binary)
            << target->seeds[index];
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Random random{seed};
    if (random.chance(0.4)) return LLVMFuzzerMutate(data, size, room);
    const std::string text = with_changed_token({data, data + size}, random).substr(0, room);
    std::ranges::copy(text, data);
    return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target->feed({reinterpret_cast<const char*>(data), size});
    return 0;
}

}  // namespace glimmerdeep::test
