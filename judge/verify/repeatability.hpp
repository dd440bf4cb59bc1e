// Checks that a problem's data comes out the same each time, and the same as its lock file says.
#pragma once

#include <ctime>

#include "judging/suite.hpp"
#include "session/session.hpp"
#include "verify/checklist.hpp"

namespace judge {

/// Runs each generator again, in a later second than `generated_at`.
void check_generators(Session& session, const Suite& suite, std::time_t generated_at, Checklist& list);

/// Adds nothing if there is no lock file.
void check_lock(const Suite& suite, Checklist& list);

/// Writes the lock file, unless a check has failed.
void renew_lock(const Suite& suite, Checklist& list);

}  // namespace judge
