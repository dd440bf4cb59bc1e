// The JSON report of `run` and `stress`. docs/reports.md lists its fields, none of which may go.
#pragma once

#include "model/result.hpp"

namespace judge {

std::string json_report(const std::string& sandbox, const std::vector<SubmissionResult>& results);

}  // namespace judge
