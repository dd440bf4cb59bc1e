// Checks that a problem is what its author says it is.
#pragma once

#include "engine/suite.hpp"
#include "model/verification.hpp"

namespace judge {

/// Whatever goes wrong with the problem becomes a check, not an exception.
Verification verify_problem(Session& session, const fs::path& path, bool update_lock);

/// Duplicate cases, bounds that no case reaches, and groups with nearly one answer.
std::vector<Check> find_weaknesses(const Suite& suite);

/// Whether the checker or interactor turns down empty, truncated and garbage output. `right` is an accepted
/// program, if there is one.
Check probe_checker(Session& session, const Suite& suite, const Program* right);
/// Runs the data with which a package tests its own validators.
Check run_validator_test(Worker& worker, const Suite& suite, const ValidatorTest& test);

}  // namespace judge
