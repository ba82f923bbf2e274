// Every field table, run so that it documents itself.
#pragma once

#include "../fields/shape.hpp"

namespace glimmerdeep::loading {

struct FileKind {
    std::string name;     ///< Of its schema.
    std::string pattern;  ///< Where such files are.
    std::string record;
};

struct Catalogue {
    std::vector<FileKind> files;
    Manual manual;

    /// `record`, then each record that it can hold, once.
    std::vector<std::string> records_under(const std::string& record) const;
};

/// The manual also has the records "map", "layer" and "tile", and "<class> object", for Tiled's properties.
Catalogue make_catalogue();

}  // namespace glimmerdeep::loading
