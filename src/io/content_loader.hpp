// One load, in three passes: find the files and the ids they define, read each through its field table, then run the
// checks that span files.
#pragma once

#include "reading/reader.hpp"

namespace glimmerdeep::loading {

/// Fills `content`, whose rows keep their indices. What is wrong goes to `reader.problems`.
/// Without `with_scenery`, its maps stay as they are and no sheet is checked.
void read_content(Content& content, Reader& reader, bool with_scenery = true);

}  // namespace glimmerdeep::loading
