// The reports of `judge verify`, each escaped for its reader. They all agree on which checks fail.
#pragma once

#include "model/verification.hpp"
#include "report/junit.hpp"
#include "report/terminal.hpp"

namespace judge {

/// With `every_check`, the passed ones too.
std::string format_verification(const VerificationRun& run, const Verification& problem, const Style& style,
                                bool every_check);
/// "12 problems: 11 passed, 1 failed".
std::string summarize(const VerificationRun& run);
/// A suite for each problem, with a test for each check.
std::vector<JunitSuite> to_junit(const VerificationRun& run);
std::string verification_json(const VerificationRun& run);

/// GitHub Actions' workflow commands. Files are named from `workspace`.
std::string github_annotations(const VerificationRun& run, const fs::path& workspace);
/// A table in Markdown, for the page of a GitHub Actions job.
std::string github_summary(const VerificationRun& run);

}  // namespace judge
