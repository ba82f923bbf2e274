#include "support/shipped.hpp"

#include <stdexcept>

#include "glimmerdeep/cli/installation.hpp"

namespace glimmerdeep::test {

const Content& shipped() {
    static const Content content = load_or_throw({game_folder()});
    return content;
}

const Content& classic() {
    static const Content content = load_or_throw({game_folder(), {fixture("classic")}});
    return content;
}

Content classic_with(const TempFolder& layer) {
    return load_or_throw({game_folder(), {fixture("classic"), layer.path()}});
}

Content shipped_with(const TempFolder& layer) { return load_or_throw({game_folder(), {layer.path()}}); }

Content load_or_throw(const DataFolders& folders) {
    Loaded loaded = load_content(folders);
    if (loaded.content) return std::move(*loaded.content);
    std::string report;
    for (const Diagnostic& diagnostic : loaded.diagnostics) report += diagnostic.headline() + '\n';
    throw std::runtime_error(report);
}

}  // namespace glimmerdeep::test
