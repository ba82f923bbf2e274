// Takes one picture of each map, menu and battle that a run comes to.
#pragma once

#include "glimmerdeep/scenes/stage.hpp"

namespace glimmerdeep {

class Photographer {
public:
    /// Makes the folder. Throws std::runtime_error if it, or later a picture, cannot be written.
    Photographer(Stage& stage, std::filesystem::path folder);

    /// After each tick.
    void watch();

private:
    Stage& stage_;
    std::filesystem::path folder_;
    NameSet taken_;
    std::string subject_;
    int ticks_in_view_ = 0;
};

}  // namespace glimmerdeep
