// The problems of an assignment, made ready. One that cannot be trusted leaves its scores empty, and the
// others are graded all the same.
#pragma once

#include "judging/suite.hpp"
#include "model/assignment.hpp"
#include "model/class_results.hpp"
#include "session/session.hpp"

namespace judge {

struct PreparedPart {
    AssignedProblem assigned{};
    std::unique_ptr<Suite> suite{};  ///< Null if one of the setter's programs failed.
    std::string fault{};             ///< How it failed.
};

/// Throws UserError for a mistake in a description.
std::vector<PreparedPart> prepare_parts(Session& session, const Assignment& assignment);

}  // namespace judge
