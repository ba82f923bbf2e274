// The whole command line as a function, so that tests call what users call.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace glimmerdeep {

enum ExitStatus : int { exit_fine = 0, exit_bad_data = 1, exit_bad_usage = 2 };

/// `arguments` leaves out the program's name.
int run_command_line(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

}  // namespace glimmerdeep
