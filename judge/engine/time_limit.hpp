#pragma once

#include "engine/suite.hpp"

namespace judge {

/// Times the solutions that bound the limit, and sets it on every case. The time is cached, so that one
/// machine keeps one limit.
void derive_time_limit(Session& session, Suite& suite);

}  // namespace judge
