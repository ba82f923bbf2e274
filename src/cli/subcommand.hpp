// What a subcommand is made of. CLI11 is slow to compile, so only run.cpp sees it.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "glimmerdeep/cli/run.hpp"
#include "glimmerdeep/io/load.hpp"

namespace glimmerdeep {

/// Ends the command with exit_bad_usage and this message.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Option {
    struct Count {
        std::int64_t* value;
        std::int64_t least;
        std::int64_t most;
    };
    using Target = std::variant<bool*, std::string*, std::vector<std::string>*, Count, std::optional<std::uint64_t>*>;

    std::string name;  ///< "--party"; without dashes, a required positional argument.
    Target target;     ///< What it holds beforehand is the default.
    std::string help;
};

struct Invocation {
    std::ostream& out;
    std::ostream& err;
    DataFolders folders;

    /// Prints every error; empty if there was one.
    std::optional<Content> load() const;
};

class Subcommand {
public:
    struct Description {
        std::string name;
        std::string help;
        std::vector<Option> options;
    };

    virtual ~Subcommand() = default;
    virtual Description describe() = 0;
    virtual ExitStatus run(const Invocation& invocation) = 0;
};

}  // namespace glimmerdeep
