// What-ifs from the command line, such as "enemies.cave_bat.attack=9". Each edits a file's tree before it is read, so
// it meets the same checks as the file.
#pragma once

#include "reader.hpp"

namespace glimmerdeep::loading {

/// `single_files` are the trees of the files that are not in a folder, by their stems.
void apply_override(const std::string& assignment, const std::map<std::string_view, Json*>& single_files,
                    Reader& reader);

}  // namespace glimmerdeep::loading
