// One load, in three passes: find the files and the ids they define, read each through its field table, then run the
// checks that span files.
#pragma once

#include "reading/reader.hpp"

namespace glimmerdeep::loading {

/// Fills `content`, whose rows keep their indices. What is wrong goes to `reader.problems`.
void read_content(Content& content, Reader& reader);

}  // namespace glimmerdeep::loading
