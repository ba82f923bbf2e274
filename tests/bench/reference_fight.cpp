// The yardstick for scripts/bench: the classic squire against three bats with every rule written into the loop.
// No engine that reads its rules from data can beat it. It prints the same keys as `glimmerdeep simulate --json`.
#include <algorithm>
#include <chrono>
#include <iostream>

#include "glimmerdeep/core/random.hpp"

namespace {

struct Fight {
    int squire_hp;
    int squire_blow;
    int bat_hp;
    int bat_bite;

    /// The bats are faster, and the squire fells them one after another.
    bool is_won(glimmerdeep::Random random, long& actions) const {
        const auto strike = [&](int& hp, int blow) {
            ++actions;
            hp -= std::max(1, blow + random.between(-2, 2));
        };
        int squire = squire_hp;
        for (int bats = 3; bats > 0; --bats) {
            for (int bat = bat_hp; bat > 0; strike(bat, squire_blow)) {
                for (int biter = 0; biter < bats; ++biter) {
                    strike(squire, bat_bite);
                    if (squire <= 0) return false;
                }
            }
        }
        return true;
    }
};

}  // namespace

int main() {
    const volatile int unknown_to_the_compiler = 0;
    const int zero = unknown_to_the_compiler;
    const Fight fight{44 + zero, 11 + zero, 20 + zero, 3 + zero};
    constexpr long battles = 5'000'000;
    long wins = 0;
    long actions = 0;
    glimmerdeep::Random seeds{1};
    const auto start = std::chrono::steady_clock::now();
    for (long count = 0; count < battles; ++count) wins += fight.is_won(seeds.fork(), actions);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << R"({"battles": )" << battles << R"(, "wins": )" << wins << R"(, "actions": )" << actions
              << R"(, "seconds": )" << time.count() << "}\n";
}
