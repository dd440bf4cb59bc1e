// A program's result as text for people. Everything that a program or a file supplied is escaped. Hidden
// cases are shown like any others.
#pragma once

#include "model/result.hpp"
#include "report/style.hpp"

namespace judge {

std::string format_evidence(const Evidence& evidence, const Style& style);
std::string format_counterexample(const Counterexample& example, const Style& style);
/// Groups, the first failures in full, then hints on the program. `every_case` adds a line a case.
std::string format_result(const SubmissionResult& result, const Style& style, bool every_case);

}  // namespace judge
