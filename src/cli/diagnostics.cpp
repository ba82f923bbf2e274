#include "diagnostics.hpp"

#include <ostream>

#include "subcommand.hpp"

namespace glimmerdeep {

void print_diagnostics(std::ostream& stream, std::span<const Diagnostic> diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += diagnostic.headline() + '\n';
        if (!diagnostic.excerpt.empty()) text += diagnostic.excerpt + '\n';
    }
    stream << text;
}

std::optional<Content> Invocation::load() const {
    Loaded loaded = load_content(folders);
    print_diagnostics(err, loaded.diagnostics);
    return std::move(loaded.content);
}

}  // namespace glimmerdeep
