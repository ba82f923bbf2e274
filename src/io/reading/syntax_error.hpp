// Puts the JSON parser's complaints into a designer's words.
#pragma once

#include <rapidjson/error/error.h>

#include "json.hpp"

namespace glimmerdeep::loading {

/// The parser gave up at `stop`, inside `bracket` if that is not null. Returns false.
bool report_syntax_error(rapidjson::ParseErrorCode code, Place stop, const Json* bracket, Problems& problems);

}  // namespace glimmerdeep::loading
