// Some packages state no time limit, and have it follow from their accepted solutions.
#pragma once

#include "judging/suite.hpp"
#include "session/session.hpp"

namespace judge {

/// Times the solutions that bound the limit, and sets it on every case. The time is cached, so that one
/// machine keeps one limit.
void derive_time_limit(Session& session, Suite& suite);

}  // namespace judge
