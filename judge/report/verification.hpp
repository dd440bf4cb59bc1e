// The reports of `judge verify`.
#pragma once

#include "model/verification.hpp"
#include "report/junit.hpp"
#include "report/terminal.hpp"

namespace judge {

struct VerificationRun {
    std::string sandbox;
    bool strict = false;
    std::vector<Verification> problems{};

    bool fails(Check::Status status) const {
        return status >= (strict ? Check::Status::warning : Check::Status::failed);
    }
};

/// With `every_check`, the passed ones too.
std::string format_verification(const VerificationRun& run, const Verification& problem, const Style& style,
                                bool every_check);
/// "12 problems: 11 passed, 1 failed".
std::string summarize(const VerificationRun& run);
std::vector<JunitSuite> to_junit(const VerificationRun& run);
std::string verification_json(const VerificationRun& run);
/// Throws std::exception if the text is not what verification_json() wrote.
VerificationRun parse_verification_json(std::string_view text);

/// GitHub Actions' workflow commands. Files are named from `workspace`.
std::string github_annotations(const VerificationRun& run, const fs::path& workspace);
std::string github_summary(const VerificationRun& run);

}  // namespace judge
