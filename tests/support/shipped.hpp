// Content for tests. Each function throws, with the loader's messages, if the data has an error.
#pragma once

#include "glimmerdeep/io/load.hpp"
#include "support/sandbox.hpp"

namespace glimmerdeep::test {

const Content& shipped();
/// tests/fixtures/classic over the shipped data.
const Content& classic();
/// The shipped data, then the classic pack, then `layer`.
Content classic_with(const TempFolder& layer);
/// The shipped data, then `layer`.
Content shipped_with(const TempFolder& layer);
Content load_or_throw(const DataFolders& folders);

}  // namespace glimmerdeep::test
