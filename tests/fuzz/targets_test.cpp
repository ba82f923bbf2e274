#include "fuzz/targets.hpp"

#include <catch2/catch.hpp>

namespace glimmerdeep::test {

TEST_CASE("The fuzzer's seeds are accepted whole, and refused when cut short", "[fuzz]") {
    for (const auto& [name, target] : fuzz_targets()) {
        for (const std::string& seed : target.seeds) {
            CAPTURE(name, seed);
            CHECK(target.feed(seed));
            CHECK_FALSE(target.feed(seed.substr(0, seed.size() / 2)));
        }
    }
}

}  // namespace glimmerdeep::test
