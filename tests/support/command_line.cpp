// Apart from the rest of the sandbox, so that the soak tests need not link the subcommands.
#include <sstream>

#include "glimmerdeep/cli/run.hpp"
#include "support/sandbox.hpp"

namespace glimmerdeep::test {

CommandResult run(const Arguments& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = run_command_line({arguments.begin(), arguments.end()}, out, err);
    return {status, out.str(), err.str()};
}

}  // namespace glimmerdeep::test
