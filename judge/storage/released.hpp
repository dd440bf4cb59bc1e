// Reads what release 1.0 left in its shards, where it stored its reports. Their words come back as facts that
// only quote. Each function throws a std::exception if the text is damaged.
#pragma once

#include "model/class_results.hpp"
#include "model/verification.hpp"

namespace judge {

/// shard-students.jsonl: a line for the class, then one for each student.
ClassResults parse_released_class(std::string_view lines);

/// verification.json, which is still the same.
VerificationRun parse_verification(std::string_view text);

}  // namespace judge
