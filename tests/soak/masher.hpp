// A player with no plan. Evenly random buttons would only dither in one menu, so it has moods of a few seconds each.
#pragma once

#include "glimmerdeep/core/input.hpp"
#include "glimmerdeep/core/random.hpp"

namespace glimmerdeep::test {

class Masher {
public:
    explicit Masher(Random random) : random_(random) {}

    InputFrame next();

private:
    Random random_;
    int mood_ = 0;
    Buttons held_;
};

}  // namespace glimmerdeep::test
