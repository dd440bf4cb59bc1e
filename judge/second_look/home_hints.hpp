// `run`, `verify` and `stress` stay strict. They take the second look only to tell the author its cause.
#pragma once

#include "judging/case_gate.hpp"
#include "session/session.hpp"

namespace judge {

/// A hint for each cause without which the program scores more. `strict` was judged under `rule`.
/// A fault on the way gives no hint, and nothing worse.
std::vector<Hint> home_hints(Worker& worker, const Suite& suite, const Sources& sources, StopRule rule,
                             const SubmissionResult& strict);

}  // namespace judge
