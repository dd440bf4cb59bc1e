// Checks that the reference and each solution get what they should, and that the time limit leaves them room.
#pragma once

#include "judging/suite.hpp"
#include "session/session.hpp"
#include "verify/checklist.hpp"

namespace judge {

/// Returns a program that is meant to be right and was accepted, if there is one.
std::optional<Program> check_solutions(Session& session, const Suite& suite, Checklist& list);

/// Whether the reference, or else the fastest of the accepted results, takes at most half of its limit on
/// every case. If there is a reference, its result comes first.
Check check_time_limit(const std::vector<SubmissionResult>& accepted, bool has_reference);

}  // namespace judge
