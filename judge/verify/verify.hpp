// `judge verify`: checks that a problem is what its author says it is. Each kind of check has a file here.
#pragma once

#include "model/verification.hpp"
#include "session/session.hpp"

namespace judge {

/// Whatever goes wrong with the problem becomes a check, not an exception.
Verification verify_problem(Session& session, const fs::path& path, bool update_lock);

}  // namespace judge
