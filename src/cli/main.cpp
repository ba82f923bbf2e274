#include <iostream>

#include "glimmerdeep/cli/run.hpp"

int main(int argc, char** argv) { return glimmerdeep::run_command_line({argv + 1, argv + argc}, std::cout, std::cerr); }
