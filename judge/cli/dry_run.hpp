// What `judge grade --dry-run` prints: each student, and what would become of each of their files.
#pragma once

#include "grading/work.hpp"
#include "report/style.hpp"

namespace judge::cli {

/// `heading` has the files that are nobody's, and the notices.
std::string format_dry_run(const std::vector<StudentWork>& students, const Assignment& assignment,
                           const ClassResults& heading, const Style& style);

}  // namespace judge::cli
