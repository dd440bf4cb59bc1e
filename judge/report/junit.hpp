#pragma once

#include "model/result.hpp"

namespace judge {

struct JunitCase {
    enum class Status { passed, failed, error, skipped };
    std::string name;
    Status status = Status::passed;
    Duration time{};
    std::string message{};
    std::string details{};
};

struct JunitSuite {
    std::string name;
    std::vector<JunitCase> cases{};
};

JunitSuite to_junit(const SubmissionResult& result);
std::string junit_report(const std::vector<JunitSuite>& suites, const std::string& sandbox);

}  // namespace judge
