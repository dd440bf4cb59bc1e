// Whether a solution's result is what its author said it would be.
#pragma once

#include "model/result.hpp"

namespace judge {

/// How the result falls short, in words for the setter; or nothing.
std::optional<std::string> check_expectation(const Expectation& expectation, const SubmissionResult& result);

}  // namespace judge
