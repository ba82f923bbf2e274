// A survey as one HTML page, with no script and nothing to fetch.
#pragma once

#include "glimmerdeep/lab/survey.hpp"

namespace glimmerdeep {

std::string balance_report(const Content& content, const Survey& survey);

}  // namespace glimmerdeep
