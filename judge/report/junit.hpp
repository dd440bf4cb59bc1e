// Results as JUnit XML, which CI services show. It holds hidden cases. The XML is well formed whatever a
// program printed.
#pragma once

#include "model/class_results.hpp"

namespace judge {

struct JunitCase {
    enum class Status { passed, failed, error, skipped };
    std::string name{};
    Status status = Status::passed;
    Duration time{};
    std::string message{};  ///< One line. It is not shown for a test that passed.
    std::string details{};  ///< Not shown for a test that was skipped.
};

struct JunitSuite {
    std::string name{};
    std::vector<JunitCase> cases{};
};

/// A test for each case, or one test called "program" if no case ran.
JunitSuite to_junit(const SubmissionResult& result);
/// A suite for each student and problem.
std::vector<JunitSuite> to_junit(const ClassResults& results);

std::string junit_report(const std::vector<JunitSuite>& suites, const std::string& sandbox);

}  // namespace judge
